@tool
extends RefCounted
## Numbers, enums, flags, text and colours. Each function gives null for what does not fit.

const MathValues := preload("math_values.gd")
const _Slot := preload("slot.gd")
const Validator := preload("../../core/validator.gd")


static func to_int(value: Variant, slot: _Slot) -> Variant:
	if slot.hint == PROPERTY_HINT_FLAGS:
		return _to_flags(value, slot)
	if slot.hint != PROPERTY_HINT_ENUM or slot.hint_string.is_empty():
		return _whole(value)
	var number: Variant = _option(str(value), slot) if value is String else _whole(value)
	var options := slot.options()
	if number == null or options.values().has(number):
		return number
	# Some labels are numbers themselves, such as a resolution of "512".
	return options.get(str(number))


static func to_text(value: Variant, slot: _Slot) -> Variant:
	if value is float and _whole(value) != null:
		value = _whole(value)
	if not (value is String or value is StringName or value is bool or MathValues.is_number(value)):
		return null
	var text := str(value)
	if slot.hint == PROPERTY_HINT_ENUM and text and slot.hint_string:
		if not slot.hint_string.split(",").has(text) and not slot.options().has(text):
			return null
	return type_convert(text, slot.type)


static func to_color(text: String) -> Variant:
	var name := text.strip_edges().trim_prefix("Color.")
	# Without its "#", a word such as "bad" would pass for hexadecimal.
	if Color.html_is_valid(name) and not name.begins_with("#") and name.length() < 6:
		return null
	var color := Color.from_string(name, Color(-1, 0, 0))
	if color.r < 0:
		return null
	return color


## The forms that a slot takes, to complete "must be".
static func expected(slot: _Slot) -> String:
	if slot.hint in [PROPERTY_HINT_ENUM, PROPERTY_HINT_FLAGS] and slot.hint_string:
		var names := PackedStringArray()
		var options := slot.options()
		for name in options:
			names.append("%s (%d)" % [name, options[name]] if slot.type == TYPE_INT else name)
		var lead := "one of " if slot.hint == PROPERTY_HINT_ENUM else "a sum or a list of "
		return lead + ", ".join(names)
	match slot.type:
		TYPE_BOOL:
			return "true or false"
		TYPE_INT:
			return "a whole number (as text if it is beyond 2^53)"
		TYPE_FLOAT:
			return "a number"
		TYPE_STRING, TYPE_STRING_NAME:
			return "text"
		TYPE_NODE_PATH:
			return 'a path such as "../Player"'
		TYPE_COLOR:
			return 'a colour: "red", "#ff8800", [1, 0.5, 0] or "Color(1, 0.5, 0, 1)"'
		TYPE_DICTIONARY:
			return "a JSON object, or a dictionary in Godot's notation"
	var name := type_string(slot.type)
	if MathValues.COUNTS.has(slot.type):
		var sample := var_to_str(type_convert(null, slot.type))
		var kind := "whole numbers" if MathValues.WHOLE.has(slot.type) else "numbers"
		var members := ", ".join(PackedStringArray(MathValues.MEMBERS[slot.type]))
		var forms := 'a %s: "%s", a list of %d %s, or an object with %s'
		return forms % [name, sample, MathValues.COUNTS[slot.type], kind, members]
	if slot.type >= TYPE_ARRAY:
		return "a JSON list whose items fit %s, or that in Godot's notation" % name
	return "a %s, which cannot be written" % name


static func _whole(value: Variant) -> Variant:
	if value is float:
		var number: float = value
		if number == floorf(number) and absf(number) <= Validator.MAX_SAFE_INTEGER:
			return int(number)
	return value if value is int else null


static func _to_flags(value: Variant, slot: _Slot) -> Variant:
	if MathValues.is_number(value):
		return _whole(value)
	if value is not String and value is not Array:
		return null
	var flags := 0
	for name: Variant in value if value is Array else str(value).replace("|", ",").split(","):
		var flag: Variant = _option(str(name), slot) if name is String else _whole(name)
		if flag == null and str(name).strip_edges().contains(" "):
			flag = _to_flags(Array(str(name).split(" ", false)), slot)
		if flag == null:
			return null
		flags |= flag
	return flags


# By the inspector's label ("Always"), or by the constant (Node.PROCESS_MODE_ALWAYS).
static func _option(name: String, slot: _Slot) -> Variant:
	var options := slot.options()
	for label in options:
		if _letters(label) == _letters(name):
			return options[label]
	var constant := name.strip_edges().rsplit(".", true, 1)[-1]
	var constants := slot.constants()
	if not constants.is_empty() or constant != constant.to_upper() or constant.contains(" "):
		return constants.get(constant)
	# A script's or a global enum, whose constants end in their labels.
	var best := ""
	for label in options:
		if label.length() > best.length() and _ends_in_words(constant, label):
			best = label
	return options.get(best)


static func _ends_in_words(constant: String, label: String) -> bool:
	var words := constant.split("_")
	for start in words.size():
		if _letters("".join(words.slice(start))) == _letters(label):
			return true
	return false


static func _letters(text: String) -> String:
	return text.to_lower().remove_chars(" _-")
