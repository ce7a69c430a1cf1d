@tool
extends RefCounted
## Compares two values: exactly, allowing for rounding, or after a trip through JSON.

const MathValues := preload("math_values.gd")

## Godot's JSON parser misses a double's last digits.
const PARSER_ERROR := 1e-12
## Most properties keep 32 bits, and some are derived from others.
const STORAGE_ERROR := 1e-5
const TEXT_TYPES: Array[int] = [TYPE_STRING, TYPE_STRING_NAME]


## Identical, where NaN is NaN and a null object is null.
static func exact(left: Variant, right: Variant) -> bool:
	if typeof(left) != typeof(right):
		return left == null and right == null
	if left == right:
		return true
	# Only a value that holds NaN differs from itself.
	var itself: Variant = left
	return left != itself and str(left) == str(right)


## What a setter stored is what it was given, but for rounding.
static func close(left: Variant, right: Variant) -> bool:
	if exact(left, right):
		return true
	if left is int and right is int:
		return false
	if MathValues.is_number(left) and MathValues.is_number(right):
		return _is_near(left, right, STORAGE_ERROR, 1e-30)
	if typeof(left) in TEXT_TYPES and typeof(right) in TEXT_TYPES:
		return str(left) == str(right)
	if MathValues.COUNTS.has(typeof(left)) and MathValues.COUNTS.has(typeof(right)):
		var near := func(a: float, b: float) -> bool: return _is_near(a, b, STORAGE_ERROR, 1e-6)
		return _pairwise(MathValues.to_numbers(left), MathValues.to_numbers(right), near)
	return mini(typeof(left), typeof(right)) >= TYPE_ARRAY and _pairwise(left, right, close)


## [param given] is the encoded value [param shown] after its way to a client and back.
static func same_json(shown: Variant, given: Variant) -> bool:
	if MathValues.is_number(shown) and MathValues.is_number(given):
		return _is_near(shown, given, 0.0 if shown is int else PARSER_ERROR, 0.0)
	if typeof(shown) != typeof(given):
		return false
	if shown is Array:
		return _pairwise(shown, given, same_json)
	if shown is not Dictionary:
		return shown == given
	for key: Variant in shown:
		if key not in given or not same_json(shown[key], given[key]):
			return false
	return len(shown) == len(given)


static func _is_near(left: Variant, right: Variant, relative: float, absolute: float) -> bool:
	var a: float = left
	var b: float = right
	return a == b or absf(a - b) <= maxf(relative * minf(absf(a), absf(b)), absolute)


static func _pairwise(left: Variant, right: Variant, same: Callable) -> bool:
	if len(left) != len(right):
		return false
	for index: int in len(left):
		if not same.call(left[index], right[index]):
			return false
	return true
