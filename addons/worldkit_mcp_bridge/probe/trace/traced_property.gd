extends RefCounted
## One traced property: its latest value, what may change it, and the changes so far.

const _Change := preload("../../generated/types/traced_change.gd")
const _Encoder := preload("../../shared/values/encoder.gd")
const Equality := preload("../../shared/values/equality.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const _Page := preload("../../core/page.gd")
const PropertyList := preload("../../shared/values/property_list.gd")
const _PropertyRef := preload("../../shared/values/property_ref.gd")
const _Reply := preload("../../core/reply.gd")
const _Suspects := preload("suspects.gd")
const _Watched := preload("../../generated/types/step_result.gd")._Watched

const VALUE_LENGTH := 200
const KEPT_FOR_WRITER := 64
## Of the methods of Node and Object, these change what a subclass declares.
const MOVERS: Array[String] = ["reparent", "add_child"]

var node_path: String
var property: String
## Null while no node at the path has the property.
var node: Node
## The last name of the path that is a property of an object, and not a part of a value.
var name: String
var is_of_engine := false
## A signal that is connected straight to a method of the engine that may change it, in words.
var wired := ""
var suspects := _Suspects.new()
## The latest change, while an animation may yet turn out to have made it.
var unexplained: _Change
## The track that has moved it in this frame or the last, if that takes effect only through physics.
var late_track := ""
var late_track_frame := 0

var _node_id := 0
var _indexed: NodePath
var _reference: _PropertyRef
var _value: Variant
var _count := 0
var _changes: Array[_Change] = []
var _kept: Dictionary[String, int] = {}


func _init(path_of_node: String, property_path: String) -> void:
	node_path = path_of_node
	property = property_path
	_indexed = NodePath(":" + property)


## True if another node has come to the path, which has new suspects to search for.
func follow() -> bool:
	var found := GameNodes.peek(node_path)
	if found == null:
		node = null
	elif found.get_instance_id() == _node_id and _reference != null:
		node = found
	elif found.get_instance_id() != _node_id or found.get_indexed(_indexed) != null:
		var lack := _Reply.new()
		_node_id = found.get_instance_id()
		_reference = _PropertyRef.new(found, property, lack)
		node = null if lack.failed else found
		if node != null:
			_describe(_reference.holder)
			return true
		_reference = null
	return false


## Whether the value differs from when this was last called.
func has_changed() -> bool:
	if node == null:
		return false
	var value: Variant = node.get_indexed(_indexed)
	if Equality.exact(value, _value):
		return false
	_value = Callable.create(value, &"duplicate").call() if typeof(value) > TYPE_ARRAY else value
	if typeof(value) in [TYPE_ARRAY, TYPE_DICTIONARY]:
		_value = Callable.create(value, &"duplicate").call(true)
	return true


func is_about(watched: _Watched) -> bool:
	return watched.node_path == node_path and watched.property == property


## Records the present value, with the origin that [param change] has.
func note(change: _Change) -> void:
	var writer := _writer(change)
	_count += 1
	_kept[writer] = _kept.get(writer, 0) + 1
	if _kept[writer] <= KEPT_FOR_WRITER:
		change.value = _Encoder.new(GameNodes.root(), VALUE_LENGTH).encode(_value, _reference.slot)
		_changes.append(change)


## If not all changes fit, each writer gets its turn: the rare one is usually the one that is
## sought.
func report(watched: _Watched, bytes: int, reply: _Reply) -> void:
	var turns: Dictionary[String, int] = {}
	var order: Array[Vector2i] = []
	for index in _changes.size():
		var writer := _writer(_changes[index])
		turns[writer] = turns.get(writer, 0) + 1
		order.append(Vector2i(turns[writer], index))
	order.sort()
	var page := _Page.new(order.size(), bytes)
	var chosen := PackedInt32Array()
	for turn in order:
		if not page.add(_changes[turn.y]):
			break
		chosen.append(turn.y)
	chosen.sort()
	watched.has_changes = true
	for index in chosen:
		watched.changes.append(_changes[index])
	if chosen.size() < _count:
		watched.changes_left_out = _count - chosen.size()
		var text := "%s of %s changed %d times. The first changes of each line or cause are listed."
		reply.warn(text % [property, node_path, _count])


static func _writer(change: _Change) -> String:
	return change.cause + str(_Change.to_jsons(change.stack))


func _describe(holder: Object) -> void:
	name = _reference.name
	is_of_engine = not _reference.is_script_variable
	var value: Variant = node.get_indexed(_indexed)
	suspects.is_container = typeof(value) >= TYPE_DICTIONARY
	var parts := property.split(":")
	for part in parts.slice(0, parts.find(name) + (0 if is_of_engine else 1)):
		suspects.names[part] = true
	_add_own_scripts(node)
	_add_own_scripts(holder)
	if is_of_engine:
		_add_engine_members(holder)
	elif holder.has_method("@%s_getter" % name):
		var script: Script = holder.get_script()
		for info in script.get_script_property_list():
			suspects.names[info.name] = true
	for connection in holder.get_incoming_connections():
		var callable: Callable = connection.callable
		var method := callable.get_method()
		if method == &"set" or (is_of_engine and suspects.names.has(method)):
			suspects.names.merge({"emit": true, "emit_signal": true})
			var source: Signal = connection.signal
			wired = "the signal %s, which is connected to %s" % [
				source.get_name(), method
			]


# Any property or method of an engine class may change any other, as `transform` does `position`.
func _add_engine_members(holder: Object) -> void:
	var is_of_node := ClassDB.class_get_property_getter("Node", name) != &"" or name.contains("/")
	var type := holder.get_class()
	while type and (is_of_node or type not in ["Node", "Object"]):
		for info in ClassDB.class_get_property_list(type, true):
			suspects.names[info.name] = true
		for info in ClassDB.class_get_method_list(type, true):
			var method: String = info.name
			if not (info.flags & METHOD_FLAG_CONST or method.begins_with("get_")):
				suspects.names[method] = true
		type = ClassDB.get_parent_class(type)
	for word: String in MOVERS + [name]:
		suspects.names[word] = true


func _add_own_scripts(object: Object) -> void:
	var script: Script = object.get_script()
	if PropertyList.statics(script).has(name):
		suspects.own_scripts.append("")
	while script != null:
		suspects.own_scripts.append(script.resource_path)
		script = script.get_base_script()
	# A global value follows the nodes above, and a control's rectangle does too.
	if object is Node and is_of_engine and (name.begins_with("global_") or object is Control):
		if (object as Node).get_parent() != null:
			_add_own_scripts((object as Node).get_parent())
