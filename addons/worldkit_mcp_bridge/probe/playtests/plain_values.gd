extends RefCounted
## Values as a snapshot keeps them: each part under a name that says where it is, as exact text.

const _Encoder := preload("../../shared/values/encoder.gd")
const Frozen := preload("../../core/frozen.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const JsonText := preload("../../core/json_text.gd")
const KeptVariables := preload("../restart/kept_variables.gd")
const NodeLookup := preload("../../core/node_lookup.gd")

## Of a value in a reply.
const MAX_DEPTH := 6
const LONG_BYTES := 4000
## Of a node, besides its script's variables.
const SHOWN: Array[StringName] = [
	&"position", &"rotation", &"scale", &"visible", &"velocity", &"text"
]
const ABSENT := "absent"

static var _number := RegEx.create_from_string(r"(?<![\w.])-?\d+(\.\d+)?(e[+-]?\d+)?")
static var _made_up_name := RegEx.create_from_string(r"@(\w+)@\d+")


static func flat(value: Variant) -> Dictionary[String, String]:
	var parts: Dictionary[String, String] = {}
	var inner := {}
	var seen := {}
	_add(parts, "", value, inner)
	while inner:
		var objects := inner
		inner = {}
		for object: Object in objects:
			var values := {} if seen.has(object) else _values_of(object, len(objects[object]) == 0)
			seen[object] = true
			for name: String in values:
				_add(parts, "%s.%s" % [objects[object], name], values[name], inner)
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


# An object's own values go to [param inner], so that a chain of any length needs no deep calls.
# [param around] are the containers that hold this value.
static func _add(
	parts: Dictionary[String, String], name: String, value: Variant, inner: Dictionary, around := []
) -> void:
	if typeof(value) == TYPE_OBJECT and is_instance_valid(value):
		var object: Object = value
		parts[name] = _name_of(object)
		if object is not Script and (object is not Node or name.is_empty()):
			inner.get_or_add(object, name)
	elif typeof(value) == TYPE_OBJECT:
		parts[name] = "null"
	elif typeof(value) in [TYPE_CALLABLE, TYPE_SIGNAL, TYPE_RID]:
		parts[name] = type_string(typeof(value))
	elif value is not Array and value is not Dictionary:
		parts[name] = var_to_str(str(value) if value is StringName else value)
	elif len(value) == 0 or around.any(func(it: Variant) -> bool: return is_same(it, value)):
		parts[name] = "%s of %d" % [type_string(typeof(value)), len(value)]
	else:
		var holders := around + [value]
		for key: Variant in value if value is Dictionary else range(len(value)):
			var own: String = flat(key).get("", "?") if typeof(key) == TYPE_OBJECT else str(key)
			var part := "%s[%s]" % [name, own] if name or value is Array else own
			_add(parts, part, value[key], inner, holders)


# A file stands for its content, unless it is what was asked for. A mesh's or an image's data would
# fill the snapshot, so a checksum stands for it.
static func _values_of(object: Object, is_asked_for: bool) -> Dictionary:
	var values := {}
	if object is Resource and (is_asked_for or (object as Resource).is_built_in()):
		values = Frozen.saved_values(object)
	for name: String in values:
		if typeof(values[name]) >= TYPE_DICTIONARY and len(var_to_bytes(values[name])) > LONG_BYTES:
			values[name] = var_to_str(values[name]).md5_text()
	for name in KeptVariables.names_of(object):
		values[str(name)] = object.get(name)
	return values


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
