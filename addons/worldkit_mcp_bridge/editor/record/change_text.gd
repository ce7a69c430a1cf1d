@tool
extends RefCounted
## Recorded values in a few words, for the person and for messages.

const _Frozen := preload("../../core/frozen.gd")
const Limits := preload("../../generated/limits.gd")
const MathValues := preload("../../shared/values/math_values.gd")
const Wording := preload("../../core/wording.gd")

const MAX_TEXT := 120
const MAX_DEPTH := 2
const DIGITS := 6


## [param parts] are those of the change that has the value.
static func of(frozen: Variant, parts: Dictionary) -> String:
	return Wording.clipped(_text(frozen, parts, 0), MAX_TEXT)


## The same text for the same value, whichever change has it.
static func identity(frozen: Variant, parts: Dictionary, depth := 0) -> String:
	if frozen is not Array:
		return var_to_bytes(frozen).hex_encode().md5_text()
	var items: Array = frozen
	var inner := func(item: Variant) -> String: return identity(item, parts, depth + 1)
	if items[0] == _Frozen._Tag.PART and depth < Limits.VALUE_DEPTH:
		var values: Dictionary = parts[items[1]].values
		return str(parts[items[1]]["class"], values.keys(), values.values().map(inner)).md5_text()
	if items[0] in [_Frozen._Tag.ARRAY, _Frozen._Tag.DICTIONARY]:
		var all: Array = items[1] + (items[2] if items[0] == _Frozen._Tag.DICTIONARY else [])
		return str(all.map(inner)).md5_text()
	return str(items)


static func _text(frozen: Variant, parts: Dictionary, depth: int) -> String:
	if frozen is float:
		return _number(frozen)
	if frozen is Color:
		var color: Color = frozen
		if Color(color.to_html()).is_equal_approx(color):
			return "#" + color.to_html(color.a < 1)
	if MathValues.COUNTS.has(typeof(frozen)):
		return "(%s)" % ", ".join(Array(MathValues.to_numbers(frozen)).map(_number))
	if frozen is StringName or frozen is String:
		return JSON.stringify(str(frozen).left(4 * MAX_TEXT))
	if typeof(frozen) > TYPE_ARRAY and len(frozen) > 8:
		return "%s of %d" % [type_string(typeof(frozen)), len(frozen)]
	if frozen is not Array:
		return var_to_str(frozen)
	var items: Array = frozen
	if items[0] in [_Frozen._Tag.NODE, _Frozen._Tag.FILE]:
		return items[1]
	if items[0] == _Frozen._Tag.ARRAY:
		var values: Array = items[1]
		return "[%s]" % _listed([], values, parts, depth)
	if items[0] == _Frozen._Tag.DICTIONARY:
		var sides: Array[Array] = [items[1], items[2]]
		return "{%s}" % _listed(sides[0], sides[1], parts, depth)
	var own: Dictionary = parts[items[1]].values
	return "%s(%s)" % [parts[items[1]]["class"], _listed(own.keys(), own.values(), parts, depth)]


static func _listed(keys: Array, values: Array, parts: Dictionary, depth: int) -> String:
	var pieces := PackedStringArray()
	for index in 0 if depth > MAX_DEPTH else mini(values.size(), 8):
		var text := _text(values[index], parts, depth + 1)
		pieces.append("%s: %s" % [keys[index], text] if keys else text)
	if pieces.size() < values.size():
		pieces.append("…")
	return ", ".join(pieces)


# Most properties keep 32 bits, whose last digits are noise.
static func _number(value: Variant) -> String:
	var number: float = value
	if number == 0 or not is_finite(number):
		return str(number).trim_suffix(".0")
	var decimals := clampi(DIGITS - 1 - floori(log(absf(number)) / log(10)), 0, 20)
	return String.num(number, decimals).trim_suffix(".0")
