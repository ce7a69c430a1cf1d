extends RefCounted
## Values as a snapshot keeps them: each part under a name that says where it is, as exact text.

const _Encoder := preload("../../shared/values/encoder.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const JsonText := preload("../../core/json_text.gd")
const KeptVariables := preload("../restart/kept_variables.gd")
const NodeLookup := preload("../../core/node_lookup.gd")

const MAX_DEPTH := 6
## Of a node, besides its script's variables.
const SHOWN: Array[StringName] = [
	&"position", &"rotation", &"scale", &"visible", &"velocity", &"text"
]
const ABSENT := "absent"

static var _number := RegEx.create_from_string(r"(?<![\w.])-?\d+(\.\d+)?(e[+-]?\d+)?")
static var _made_up_name := RegEx.create_from_string(r"@(\w+)@\d+")


static func flat(value: Variant) -> Dictionary[String, String]:
	var parts: Dictionary[String, String] = {}
	_add(parts, "", value, 0)
	return parts


## For a reply. Nobody writes it back, so lists, dictionaries and text need no notation of types.
static func to_json(value: Variant, length: int) -> Variant:
	var encoder := _Encoder.new(GameNodes.root(), length)
	var json: Variant = _to_json(value, encoder, [length], 0)
	return json if JsonText.byte_size(json) <= length else encoder.encode(value)


## Adds the values of a node and of all below it, each as "Node:property".
static func read_branch(node: Node, name: String, into: Dictionary) -> void:
	for property in SHOWN:
		if property in node:
			into["%s:%s" % [name, property]] = node.get(property)
	for property in KeptVariables.names_of(node):
		into["%s:%s" % [name, property]] = node.get(property)
	for child in node.get_children():
		# The engine's own names count all the nodes that it ever named.
		var is_made_up := child.name.begins_with("@")
		var own := (
			"%s[%d]" % [child.get_class(), child.get_index()] if is_made_up else str(child.name)
		)
		read_branch(child, own if name == "." else name.path_join(own), into)


## A sentence on the first part that differs; empty if none does.
static func difference(stored: Dictionary, now: Dictionary, tolerance: float) -> String:
	var names := stored.merged(now).keys().filter(
		func(name: String) -> bool:
			return not _is_near(
				str(stored.get(name, ABSENT)), str(now.get(name, ABSENT)), tolerance
			)
	)
	if names.is_empty():
		return ""
	var first: String = names[0]
	var text := "%s is %s, and was %s." % [
		first if first else "The value", now.get(first, ABSENT), stored.get(first, ABSENT)
	]
	return text + (" %d more differ." % (names.size() - 1) if names.size() > 1 else "")


static func _add(
	parts: Dictionary[String, String], name: String, value: Variant, depth: int
) -> void:
	var is_list := value is Array and depth < MAX_DEPTH
	if typeof(value) == TYPE_OBJECT and is_instance_valid(value):
		var object: Object = value
		parts[name] = _name_of(object)
		for property in KeptVariables.names_of(object) if _shows_variables(object, depth) else []:
			_add(parts, "%s.%s" % [name, property], object.get(str(property)), depth + 1)
	elif typeof(value) == TYPE_OBJECT:
		parts[name] = "null"
	elif is_list and len(value) > 0:
		for index: int in len(value):
			_add(parts, "%s[%d]" % [name, index], value[index], depth + 1)
	elif value is Dictionary and depth < MAX_DEPTH and len(value) > 0:
		for key: Variant in value:
			var own: String = flat(key).get("", "?") if typeof(key) == TYPE_OBJECT else str(key)
			_add(parts, "%s[%s]" % [name, own] if name else own, value[key], depth + 1)
	elif value is Array or value is Dictionary:
		parts[name] = "%s of %d" % [type_string(typeof(value)), len(value)]
	elif typeof(value) in [TYPE_CALLABLE, TYPE_SIGNAL, TYPE_RID]:
		parts[name] = type_string(typeof(value))
	else:
		parts[name] = var_to_str(str(value) if value is StringName else value)


# The room is a list of one number, which counts down the items that may still be added.
static func _to_json(value: Variant, encoder: _Encoder, room: Array[int], depth: int) -> Variant:
	room[0] -= 1
	if value is String or value is StringName:
		return str(value)
	if typeof(value) < TYPE_DICTIONARY or depth == MAX_DEPTH or len(value) > room[0]:
		return encoder.encode(value)
	var entries := {}
	for key: Variant in value if value is Dictionary else range(len(value)):
		entries[str(key)] = _to_json(value[key], encoder, room, depth + 1)
	if value is Dictionary:
		return entries
	return entries.values()


static func _shows_variables(object: Object, depth: int) -> bool:
	return depth < MAX_DEPTH and object is not Script and (object is not Node or depth == 0)


static func _name_of(object: Object) -> String:
	if object is Node and (object as Node).is_inside_tree():
		return _made_up_name.sub(NodeLookup.path_of(GameNodes.root(), object as Node), "$1", true)
	if object is Resource and not (object as Resource).is_built_in():
		return (object as Resource).resource_path
	return object.get_class()


static func _is_near(one: String, other: String, tolerance: float) -> bool:
	if one == other or tolerance <= 0 or one.begins_with('"'):
		return one == other
	if _number.sub(one, "0", true) != _number.sub(other, "0", true):
		return false
	var others := _number.search_all(other)
	var numbers := _number.search_all(one)
	for at in numbers.size():
		var gap := numbers[at].get_string().to_float() - others[at].get_string().to_float()
		if absf(gap) > tolerance:
			return false
	return true
