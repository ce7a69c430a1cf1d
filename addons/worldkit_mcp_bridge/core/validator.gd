@tool
extends RefCounted
## Checks parsed JSON against a generated shape, with the same verdicts as the server.

const Codes := preload("../generated/codes.gd")
const Protocol := preload("../generated/protocol.gd")
const _Reply := preload("reply.gd")

const MAX_SAFE_INTEGER := 9007199254740991

static var _patterns: Dictionary[String, RegEx] = {}


## The value with whole numbers as int and defaults filled in.
static func check(shape: Dictionary, value: Variant, reply: _Reply, name: String) -> Variant:
	var kind: String = shape["kind"]
	match kind:
		"value":
			return value
		"string":
			if value is String:
				var text: String = value
				var length := text.length()
				if length < shape.get("min", 0) or length > shape.get("max", length):
					_refuse_length(shape, length, reply, name)
				elif shape.has("format"):
					var format: String = shape["format"]
					check_format(text, format, reply, name)
				return text
		"object":
			if value is Dictionary:
				var given: Dictionary = value
				return _check_object(shape, given, reply, name)
		"boolean":
			if value is bool:
				return value
		"enum":
			if value is String and value in shape.values:
				return value
		"integer", "number":
			if value is float or value is int:
				var number: float = value
				if _is_in_range(shape, number):
					return type_convert(number, TYPE_INT if kind == "integer" else TYPE_FLOAT)
		"array":
			if value is Array:
				var items: Array = value
				if items.size() < shape.get("min", 0) or items.size() > shape.get("max", INF):
					_refuse_length(shape, items.size(), reply, name)
					return []
				var item_shape: Dictionary = shape.items
				return items.map(
					func(item: Variant) -> Variant: return check(item_shape, item, reply, name)
				)
	reply.fail(Codes.INVALID_ARGUMENT, "%s is not a valid %s." % [name, kind])
	return null


static func has_format(text: String, format: String) -> bool:
	if not _patterns.has(format):
		var pattern: String = Protocol.FORMATS[format].pattern
		_patterns[format] = RegEx.create_from_string(pattern)
	return _patterns[format].search(text) != null


## As [method has_format], and records the format's own error.
static func check_format(text: String, format: String, reply: _Reply, name: String) -> bool:
	if has_format(text, format):
		return true
	var code: String = Protocol.FORMATS[format].code
	reply.fail(code, "%s must be %s." % [name, Protocol.FORMATS[format].expected])
	return false


static func _is_in_range(shape: Dictionary, number: float) -> bool:
	if shape.kind == "integer" and (number != floorf(number) or absf(number) > MAX_SAFE_INTEGER):
		return false
	var is_within: bool = number >= shape.get("min", -INF) and number <= shape.get("max", INF)
	return is_within and is_finite(number)


static func _refuse_length(shape: Dictionary, length: int, reply: _Reply, name: String) -> void:
	if length < shape.get("min", 0):
		reply.fail(Codes.INVALID_ARGUMENT, "%s is shorter than %d." % [name, shape.min])
	else:
		reply.fail(Codes.TOO_LARGE, "%s is longer than the limit of %d." % [name, shape.max])


static func _check_object(
	shape: Dictionary, given: Dictionary, reply: _Reply, name: String
) -> Dictionary:
	var fields: Dictionary = shape.fields
	var checked := {}
	var known := 0
	for key: String in fields:
		var field: Dictionary = fields[key]
		if given.has(key):
			known += 1
			checked[key] = check(field, given[key], reply, key)
		elif field.has("default"):
			checked[key] = field.default
		elif field.has("required"):
			reply.fail(Codes.INVALID_ARGUMENT, "%s is missing." % key)
	if known < given.size():
		var unknown := given.keys().filter(func(key: String) -> bool: return not fields.has(key))
		reply.fail(Codes.INVALID_ARGUMENT, '%s has the unknown key "%s".' % [name, unknown[0]])
	return checked
