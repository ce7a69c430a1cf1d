extends RefCounted
## Whether a value of the game is the one that a client wrote. Numbers are compared exactly, as far
## as JSON and the bits of the property can tell them apart, unless there is a tolerance.

const Equality := preload("../../shared/values/equality.gd")
const MathValues := preload("../../shared/values/math_values.gd")

## Godot's JSON parser misses the last bits of a fraction.
const PARSER_ERROR := 7e-16
## The last bits of a 32-bit float.
const DERIVING_ERROR := 3e-7

var tolerance := 0.0
## The engine's own floats, and those in a vector, keep 32 bits of what they are given.
var is_narrow := false
## The engine works it out from another property, as it does rotation_degrees.
var is_derived := false


func holds(actual: Variant, wanted: Variant) -> bool:
	if MathValues.is_number(actual) and MathValues.is_number(wanted):
		return _is_same_number(actual, wanted, abs(actual))
	if typeof(actual) == typeof(wanted) and MathValues.MEMBERS.has(typeof(actual)):
		var numbers := _numbers_in(actual)
		var others := _numbers_in(wanted)
		var scale: float = max(numbers.max(), -numbers.min())
		var is_same_at := func(at: int) -> bool:
			return _is_same_number(numbers[at], others[at], scale)
		return range(numbers.size()).all(is_same_at)
	if actual is Dictionary and wanted is Dictionary:
		var entries: Dictionary = actual
		return _has_same_items(actual, wanted, entries.keys())
	if mini(typeof(actual), typeof(wanted)) >= TYPE_ARRAY:
		return _has_same_items(actual, wanted, range(len(actual)))
	var are_texts := [actual, wanted].all(_is_text)
	return str(actual) == str(wanted) if are_texts else Equality.exact(actual, wanted)


func _has_same_items(actual: Variant, wanted: Variant, keys: Array) -> bool:
	var is_same_at := func(key: Variant) -> bool:
		return (wanted is not Dictionary or key in wanted) and holds(actual[key], wanted[key])
	return len(actual) == len(wanted) and keys.all(is_same_at)


# The scale is the size of the largest number in the value.
func _is_same_number(actual: Variant, wanted: Variant, scale: Variant) -> bool:
	if Equality.exact(actual, wanted) or (tolerance > 0 and abs(actual - wanted) <= tolerance):
		return true
	var held: float = actual
	var written: float = wanted
	if actual is int or (held == floorf(held) and written == floorf(written)):
		# A float is too coarse to tell the largest whole numbers apart.
		return wanted is float and held == written and (actual is float or actual == int(written))
	if is_narrow and held == PackedFloat32Array([written])[0]:
		return true
	# A 32-bit 0.1 that a script has copied is still shown as 0.1.
	var shown := var_to_str(held).to_float() if is_finite(held) else held
	var error: float = scale * (DERIVING_ERROR if is_derived else PARSER_ERROR)
	return is_finite(error) and minf(absf(held - written), absf(shown - written)) <= error


static func _numbers_in(value: Variant) -> Array:
	if MathValues.is_number(value):
		return [value]
	var numbers := []
	for member: String in MathValues.MEMBERS[typeof(value)]:
		numbers += _numbers_in(value[member])
	return numbers


static func _is_text(value: Variant) -> bool:
	return value is String or value is StringName
