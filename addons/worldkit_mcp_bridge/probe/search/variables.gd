extends RefCounted
## The values that may make a state new: flags, counts and names in the game's scripts, and hints.

const GameNodes := preload("../runtime/game_nodes.gd")
const KeptVariables := preload("../restart/kept_variables.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _StateHint := preload("../../generated/types/state_hint.gd")

const MOST := 200
const MAX_TEXT := 32
const MAX_ITEMS := 6
const STEP_2D := 32.0

## By the instance id of a script.
static var _plain_variables: Dictionary[int, Array] = {}

var _hints: Array[_StateHint]
var _ignored: Dictionary[String, bool]
var _ids := PackedInt64Array()
var _properties: Array[StringName] = []
var _names := PackedStringArray()
var _raw := []
## What was last told of each name.
var _told: Dictionary[String, Variant] = {}
var _changes := {}


func _init(hints: Array[_StateHint], ignored: Dictionary[String, bool]) -> void:
	_hints = hints
	_ignored = ignored


## The earlier of [param nodes] count for more, if they have too many variables.
func follow(nodes: Array[Node]) -> void:
	for name in _names:
		note(name, null)
	_ids.clear()
	_properties.clear()
	_names.clear()
	for node in nodes:
		if node.get_script() != null:
			_add(node, NodeLookup.path_of(GameNodes.root(), node), true)
	_raw.clear()
	_raw.resize(_names.size())


## What has changed since the last call. Null stands for a value that has gone, or that says
## nothing.
func read_changes() -> Dictionary:
	for at in _names.size():
		var object := instance_from_id(_ids[at])
		var value: Variant = null if object == null else object.get(_properties[at])
		if typeof(value) >= TYPE_DICTIONARY or not is_same(value, _raw[at]):
			_raw[at] = value
			note(_names[at], _plain(value))
	for hint in _hints:
		var node := GameNodes.peek(hint.node_path)
		var value: Variant = null if node == null else node.get_indexed(hint.property)
		note("%s:%s" % [hint.node_path, hint.property], _stepped(value, hint.step))
	var changes := _changes
	_changes = {}
	return changes


func note(name: String, value: Variant) -> void:
	if not is_same(_told.get(name), value):
		_told[name] = value
		_changes[name] = value


func _add(object: Object, path: String, goes_deeper: bool) -> void:
	for property: StringName in _variables_of(object):
		var name := "%s:%s" % [path, property]
		var value: Variant = object.get(property)
		var is_hint := func(hint: _StateHint) -> bool:
			return name == hint.node_path + ":" + hint.property
		if is_instance_valid(value) and value is RefCounted:
			var inner: RefCounted = value
			if goes_deeper and inner is not Script and inner.get_script() != null:
				_add(inner, name, false)
		elif _names.size() < MOST and not _ignored.has(name) and not _hints.any(is_hint):
			_ids.append(object.get_instance_id())
			_properties.append(property)
			_names.append(name)


# A getter runs the game's code, which a replay would not.
static func _variables_of(object: Object) -> Array:
	var script: Script = object.get_script()
	if not _plain_variables.has(script.get_instance_id()):
		var is_plain := func(name: StringName) -> bool:
			return not object.has_method("@%s_getter" % name)
		_plain_variables[script.get_instance_id()] = KeptVariables.names_of(object).filter(is_plain)
	return _plain_variables[script.get_instance_id()]


static func _plain(value: Variant) -> Variant:
	match typeof(value):
		TYPE_BOOL, TYPE_INT, TYPE_VECTOR2I, TYPE_VECTOR3I:
			return value
		TYPE_FLOAT:
			return type_convert(value, TYPE_INT) if value == floor(value) else null
		TYPE_STRING, TYPE_STRING_NAME:
			return str(value).left(MAX_TEXT)
		TYPE_OBJECT:
			var is_node := is_instance_valid(value) and value is Node
			return str(value.name).get_slice("@", 0) if is_node else "none"
	if typeof(value) < TYPE_DICTIONARY:
		return null
	if len(value) > MAX_ITEMS:
		return len(value)
	var items := []
	for item: Variant in value:
		var inner: Variant = value[item] if value is Dictionary else item
		items.append(_plain(inner) if typeof(inner) < TYPE_OBJECT else null)
	return str(items)


static func _stepped(value: Variant, step: float) -> Variant:
	if typeof(value) not in [TYPE_INT, TYPE_FLOAT, TYPE_VECTOR2, TYPE_VECTOR3]:
		return _plain(value)
	return str(floor(value / (step if step > 0 else STEP_2D if value is Vector2 else 1.0)))
