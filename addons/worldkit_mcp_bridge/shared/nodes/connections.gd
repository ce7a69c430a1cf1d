@tool
extends RefCounted
## Lists, makes and breaks the signal connections that a scene saves. A connection is a dictionary
## of `signal`, `callable` and `flags`, as the engine lists them.

const _Change := preload("../../core/change.gd")
const _ChangeNotes := preload("../../core/change_notes.gd")
const _Frozen := preload("../../core/frozen.gd")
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


## The saved connections to [param receiver] from the other nodes of a scene, without those in the
## branch of [param top], which may be null.
static func saved_into(receiver: Node, top: Node, root: Node) -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	for connection in receiver.get_incoming_connections():
		var emitted: Signal = connection.signal
		var source := emitted.get_object() as Node
		var is_here := source != null and (source == root or root.is_ancestor_of(source))
		if is_here and connection.flags & CONNECT_PERSIST:
			if source not in [receiver, top] and (top == null or not top.is_ancestor_of(source)):
				found.append(connection)
	return found


## Also in what they bind, which the engine does not compare.
static func is_alike(old: Dictionary, connection: Dictionary) -> bool:
	if old.is_empty() or old.flags & ~INHERITED != connection.flags:
		return false
	var before: Callable = old.callable
	var after: Callable = connection.callable
	var drops_as_many := before.get_unbound_arguments_count() == after.get_unbound_arguments_count()
	return drops_as_many and before.get_bound_arguments() == after.get_bound_arguments()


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
	note(journal.notes, connection, true)


static func remove(journal: _Journal, connection: Dictionary) -> void:
	journal.apply(_set_connected.bind(connection, false), _set_connected.bind(connection, true))
	note(journal.notes, connection, false)


static func note(notes: _ChangeNotes, connection: Dictionary, is_added: bool) -> void:
	var emitted: Signal = connection.signal
	var change := notes.of_node(_Change._Kind.CONNECTION, emitted.get_object() as Node)
	change.name = emitted.get_name()
	(change.after if is_added else change.before).merge(frozen(connection, notes.freezer(change)))


## All but its source.
static func frozen(connection: Dictionary, freezer: _Frozen) -> Dictionary:
	var emitted: Signal = connection.signal
	var callable: Callable = connection.callable
	return freezer.all({
		"signal": String(emitted.get_name()),
		"to": callable.get_object(),
		"method": String(callable.get_method()),
		"binds": callable.get_bound_arguments(),
		"unbinds": callable.get_unbound_arguments_count(),
		"flags": connection.flags,
	})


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
