@tool
extends RefCounted
## Turns a client's value, in JSON or Godot's notation, into a Variant of the declared type. It
## never guesses and never runs code: what does not fit is INVALID_VALUE, with the accepted forms.

const Classes := preload("../../core/classes.gd")
const Codes := preload("../../generated/codes.gd")
const _Encoder := preload("encoder.gd")
const MathValues := preload("math_values.gd")
const NotationParser := preload("notation_parser.gd")
const ObjectDecoder := preload("object_decoder.gd")
const _Reply := preload("../../core/reply.gd")
const ScalarDecoder := preload("scalar_decoder.gd")
const _Slot := preload("slot.gd")
const Wording := preload("../../core/wording.gd")

const BOXES: Array[int] = [TYPE_RECT2, TYPE_RECT2I, TYPE_AABB]

var _root: Node
var _reply: _Reply
## Inside parsed notation, text is text and 1.0 is a float. Inside JSON, neither is certain.
var _is_literal := false
var _depth := 0


## Node paths start at [param root], which may be null where no node can be meant.
func _init(root: Node, reply: _Reply) -> void:
	_root = root
	_reply = reply


## [param name] is for messages. [param current] is the present value. A container takes its item
## types from it, and a value that a read had cut short stands for it.
func decode(given: Variant, slot: _Slot, name: String, current: Variant = null) -> Variant:
	if given is String and _Encoder.is_cut(given):
		if not _Encoder.may_stand_for(str(given), current):
			var text := "%s is a cut value, and not of what is there now. Give the value itself."
			_reply.fail(Codes.INVALID_VALUE, text % name)
		return current
	var was_literal := _is_literal
	var value: Variant = _parse(str(given), slot) if given is String else given
	if value != null:
		_depth += 1
		value = _convert(value, slot, name, current)
		_depth -= 1
		if value == null:
			_refuse(given, slot, name)
	elif slot.type not in [TYPE_NIL, TYPE_OBJECT] and not slot.is_removable:
		_refuse(given, slot, name)
	_is_literal = was_literal
	return null if _reply.failed else value


# The properties of a new resource are read as if each were given on its own.
func _decode_property(given: Variant, slot: _Slot, name: String, current: Variant) -> Variant:
	var outer_depth := _depth
	var was_literal := _is_literal
	_depth = 0
	_is_literal = false
	var value: Variant = decode(given, slot, name, current)
	_depth = outer_depth
	_is_literal = was_literal
	return value


func _refuse(given: Variant, slot: _Slot, name: String) -> void:
	var is_object := slot.type == TYPE_OBJECT
	var forms := ObjectDecoder.expected(slot) if is_object else ScalarDecoder.expected(slot)
	var text := "%s must be %s, not %s." % [name, forms, Wording.quoted(given)]
	_reply.fail(Codes.INVALID_VALUE, text)


# Text that is no notation stays text: it may be a name or a path.
func _parse(given: String, slot: _Slot) -> Variant:
	if slot.type == TYPE_STRING or slot.type == TYPE_STRING_NAME:
		return given
	if slot.type == TYPE_NIL and _depth > 0:
		if _is_literal or not NotationParser.names_its_type(given):
			return given
	var parser := NotationParser.new()
	var parsed: Variant = parser.parse(given)
	var is_path := slot.type in [TYPE_OBJECT, TYPE_NODE_PATH, TYPE_COLOR]
	if not parser.is_valid or (is_path and (MathValues.is_number(parsed) or parsed is bool)):
		return given
	_is_literal = true
	return parsed


func _convert(value: Variant, slot: _Slot, name: String, current: Variant) -> Variant:
	if MathValues.COUNTS.has(slot.type):
		return value if typeof(value) == slot.type else _to_math(value, slot.type, name)
	match slot.type:
		TYPE_NIL:
			return _to_any(value, name, current)
		TYPE_BOOL:
			return value if value is bool else null
		TYPE_INT:
			return ScalarDecoder.to_int(value, slot)
		TYPE_FLOAT:
			return type_convert(value, TYPE_FLOAT) if MathValues.is_number(value) else null
		TYPE_STRING, TYPE_STRING_NAME:
			return ScalarDecoder.to_text(value, slot)
		TYPE_NODE_PATH:
			var is_path := value is String or value is NodePath
			return type_convert(value, TYPE_NODE_PATH) if is_path else null
		TYPE_OBJECT:
			var objects := ObjectDecoder.new(_root, _reply, _decode_property)
			return objects.convert(value, slot, name, current)
		TYPE_ARRAY:
			return _to_array(value, slot, name, current)
		TYPE_DICTIONARY:
			return _to_dictionary(value, slot, name, current)
	if typeof(value) == slot.type:
		return value
	return _to_packed(value, slot.type, name) if MathValues.PACKED_ITEMS.has(slot.type) else null


# With no declared type, the present value decides what JSON leaves open.
func _to_any(value: Variant, name: String, current: Variant) -> Variant:
	if value is float and not _is_literal and current is not float:
		var whole: Variant = ScalarDecoder.to_int(value, _Slot.new())
		return value if whole == null else whole
	if value is not Array and value is not Dictionary:
		return value
	if ObjectDecoder.is_description(value):
		return _convert(value, _Slot.new({"type": TYPE_OBJECT}), name, current)
	if MathValues.COUNTS.has(typeof(current)) and value is Array:
		var numbers: Array = value
		var same_type: Variant = MathValues.from_numbers(typeof(current), numbers)
		if same_type != null and not _is_literal:
			return same_type
	var typed_like: Variant = value if _is_literal else current
	return _convert(value, _Slot.new({"type": typeof(value)}), name, typed_like)


func _to_math(value: Variant, type: int, name: String) -> Variant:
	if value is String and type == TYPE_COLOR:
		return ScalarDecoder.to_color(str(value))
	if value is Array:
		var items: Array = value
		if items.size() == 2 and type in BOXES:
			return _from_members({"position": items[0], "size": items[1]}, type, name)
		return MathValues.from_numbers(type, items)
	if value is Dictionary:
		var members: Dictionary = value
		return _from_members(members, type, name)
	# A Vector2i does for a Vector2, and the other way round.
	var pairs := MathValues.WHOLE
	var is_pair: bool = pairs.get(type) == typeof(value) or pairs.get(typeof(value)) == type
	return MathValues.from_numbers(type, MathValues.to_numbers(value)) if is_pair else null


func _from_members(members: Dictionary, type: int, name: String) -> Variant:
	var names := MathValues.MEMBERS[type]
	if type == TYPE_COLOR:
		members = members.merged({"a": 1.0})
	elif members.has("width") and type in [TYPE_RECT2, TYPE_RECT2I]:
		names = ["x", "y", "width", "height"]
	if members.size() != names.size() or not members.has_all(names):
		return null
	if names.size() == MathValues.COUNTS[type]:
		var numbers := []
		for member: String in names:
			numbers.append(members[member])
		return MathValues.from_numbers(type, numbers)
	var result: Variant = type_convert(null, type)
	for member: String in names:
		var slot := _Slot.new({"type": typeof(result[member])})
		var part: Variant = decode(members[member], slot, "%s.%s" % [name, member])
		if part == null:
			return null
		result[member] = part
	return result


func _to_packed(value: Variant, type: int, name: String) -> Variant:
	if typeof(value) < TYPE_ARRAY:
		return null
	var slot := _Slot.new({"type": MathValues.PACKED_ITEMS[type]})
	var items := _decode_items(value, slot, name, [])
	return null if _reply.failed else MathValues.pack(type, items)


func _to_array(value: Variant, slot: _Slot, name: String, current: Variant) -> Variant:
	if typeof(value) < TYPE_ARRAY:
		return null
	var old: Array = current if current is Array else []
	var typing := [old.get_typed_builtin(), old.get_typed_class_name(), old.get_typed_script()]
	var item_slot := _inner_slot(slot.inner_info(), typing)
	var items := _decode_items(value, item_slot, name, old)
	var type: int = typing[0]
	var native: StringName = typing[1]
	return [] if _reply.failed else Array(items, type, native, typing[2])


func _decode_items(items: Variant, slot: _Slot, name: String, old: Array) -> Array:
	var decoded := []
	for index: int in len(items):
		var before: Variant = old[index] if index < old.size() else null
		decoded.append(decode(items[index], slot, "%s[%d]" % [name, index], before))
		if _reply.failed:
			break
	return decoded


func _to_dictionary(value: Variant, slot: _Slot, name: String, current: Variant) -> Variant:
	if value is not Dictionary:
		return null
	var old: Dictionary = current if current is Dictionary else {}
	var keys := [
		old.get_typed_key_builtin(),
		old.get_typed_key_class_name(),
		old.get_typed_key_script(),
	]
	var values := [
		old.get_typed_value_builtin(),
		old.get_typed_value_class_name(),
		old.get_typed_value_script(),
	]
	var key_slot := _inner_slot(slot.inner_info(0), keys)
	var value_slot := _inner_slot(slot.inner_info(1), values)
	# Asking a typed dictionary for a key of another type would log an error.
	var plain_old := {}.merged(old)
	var entries := {}
	for given_key: Variant in value:
		var key: Variant = decode(given_key, key_slot, "A key of " + name)
		var before: Variant = plain_old.get(key)
		var entry_name := "%s[%s]" % [name, Wording.quoted(given_key)]
		entries[key] = decode(value[given_key], value_slot, entry_name, before)
		if _reply.failed:
			return {}
	var key_type: int = keys[0]
	var key_class: StringName = keys[1]
	var value_type: int = values[0]
	var value_class: StringName = values[1]
	return Dictionary(entries, key_type, key_class, keys[2], value_type, value_class, values[2])


# The slot of a container's items. [param typing] is their type, class and script as the present
# container has them, and is completed from the declaration.
func _inner_slot(declared: Dictionary, typing: Array) -> _Slot:
	var slot := _Slot.new(declared)
	if typing[0] == TYPE_NIL:
		typing[0] = slot.type
		if slot.type == TYPE_OBJECT:
			var is_one_class := not Classes.native_base(slot.classes).is_empty()
			typing[1] = Classes.native_base(slot.classes) if is_one_class else "Object"
			typing[2] = Classes.script_of(slot.classes)
	elif slot.type != typing[0]:
		var script: Script = typing[2] if is_instance_valid(typing[2]) else null
		var has_name := script != null and not script.get_global_name().is_empty()
		var item_class: String = script.get_global_name() if has_name else typing[1]
		slot = _Slot.new({"type": typing[0], "class_name": item_class})
	return slot
