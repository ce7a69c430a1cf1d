@tool
extends RefCounted
## Lists, makes and breaks the signal connections that a scene saves. A connection is a dictionary
## of `signal`, `callable` and `flags`, as the engine lists them.

const _Journal := preload("../../core/journal.gd")
const Protocol := preload("../../generated/protocol.gd")

## The editor's mark on a connection that an instance or a base scene brings.
const INHERITED := 32

static var _signals_of_class: Dictionary[String, Array] = {}


static func saved_from(source: Node) -> Array[Dictionary]:
	return _from(source, false)


## The saved ones, and in the game also those that its scripts have made.
static func listed_from(source: Node) -> Array[Dictionary]:
	return _from(source, true)


## The engine's own connections lead to methods that scripts cannot name, and the probe's to the
## addon.
static func is_made_in_game(connection: Dictionary) -> bool:
	var callable: Callable = connection.callable
	var receiver := callable.get_object()
	if Engine.is_editor_hint() or connection.flags & CONNECT_PERSIST or receiver == null:
		return false
	var script: Script = receiver if receiver is Script else receiver.get_script()
	var is_probe := script != null and script.resource_path.begins_with(Protocol.ADDON_PATH)
	return not (
		is_probe or callable.get_method().is_empty() or callable.get_method().contains("::")
	)


## The connection to that method, whatever arguments it binds; empty if there is none.
static func find(emitted: Signal, receiver: Object, method: StringName) -> Dictionary:
	for connection: Dictionary in emitted.get_connections():
		var callable: Callable = connection.callable
		if callable.get_object() == receiver and callable.get_method() == method:
			return connection
	return {}


## The callable for a connection. Binds first and unbinds second, the only order that a scene saves.
static func to(receiver: Object, method: StringName, binds: Array, unbinds: int) -> Callable:
	var callable := Callable(receiver, method)
	if not binds.is_empty():
		callable = callable.bindv(binds)
	return callable.unbind(unbinds) if unbinds > 0 else callable


static func add(journal: _Journal, connection: Dictionary) -> void:
	journal.apply(_set_connected.bind(connection, true), _set_connected.bind(connection, false))


static func remove(journal: _Journal, connection: Dictionary) -> void:
	journal.apply(_set_connected.bind(connection, false), _set_connected.bind(connection, true))


static func _from(source: Node, with_code: bool) -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	for info: Dictionary in _signals_of(source):
		var name: StringName = info.name
		if source.has_connections(name):
			for connection in source.get_signal_connection_list(name):
				var is_saved: bool = connection.flags & CONNECT_PERSIST
				if is_saved or (with_code and is_made_in_game(connection)):
					found.append(connection)
	return found


# Kept for each class, since the engine's list describes every argument too, which is slow.
static func _signals_of(node: Node) -> Array:
	if node.get_script() != null:
		return node.get_signal_list()
	var type := node.get_class()
	if not _signals_of_class.has(type):
		_signals_of_class[type] = ClassDB.class_get_signal_list(type)
	return _signals_of_class[type]


static func _set_connected(connection: Dictionary, is_on: bool) -> void:
	var emitted: Signal = connection.signal
	var callable: Callable = connection.callable
	var flags: int = connection.flags
	if is_on:
		emitted.connect(callable, flags)
	else:
		emitted.disconnect(callable)
