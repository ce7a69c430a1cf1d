@tool
extends RefCounted
## Lists, makes and breaks the signal connections that a scene saves. A connection is a dictionary
## of `signal`, `callable` and `flags`, as the engine lists them.

const _Journal := preload("../../core/journal.gd")

## The editor's mark on a connection that an instance or a base scene brings.
const INHERITED := 32

static var _signals_of_class: Dictionary[String, Array] = {}


static func saved_from(source: Node) -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	for name: StringName in _signal_names(source):
		if not source.has_connections(name):
			continue
		for connection in source.get_signal_connection_list(name):
			if connection.flags & CONNECT_PERSIST:
				found.append(connection)
	return found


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
	journal.apply(_make.bind(connection), _break.bind(connection))


static func remove(journal: _Journal, connection: Dictionary) -> void:
	journal.apply(_break.bind(connection), _make.bind(connection))


# Kept for each class, since the engine's list describes every argument too, which is slow.
static func _signal_names(node: Node) -> Array:
	if node.get_script() != null:
		return node.get_signal_list().map(_name_of)
	var type := node.get_class()
	if not _signals_of_class.has(type):
		_signals_of_class[type] = ClassDB.class_get_signal_list(type).map(_name_of)
	return _signals_of_class[type]


static func _name_of(info: Dictionary) -> StringName:
	return info.name


static func _make(connection: Dictionary) -> void:
	var emitted: Signal = connection.signal
	var callable: Callable = connection.callable
	var flags: int = connection.flags
	emitted.connect(callable, flags)


static func _break(connection: Dictionary) -> void:
	var emitted: Signal = connection.signal
	var callable: Callable = connection.callable
	emitted.disconnect(callable)
