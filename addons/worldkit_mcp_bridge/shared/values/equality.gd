@tool
extends RefCounted
## Compares two values: exactly, allowing for rounding, or after a trip through JSON.

const MathValues := preload("math_values.gd")

## Godot's JSON parser misses a double's last digits.
const PARSER_ERROR := 1e-12
## Most properties keep 32 bits, and some are derived from others.
const STORAGE_ERROR := 1e-5
const TEXT_TYPES: Array[int] = [TYPE_STRING, TYPE_STRING_NAME]


class _Difference:
	## The keys that lead to the items, such as [0]["name"]; empty for the values themselves.
	var trail: String
	var left: Variant
	var right: Variant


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
	if left is Dictionary and right is Dictionary:
		return _by_key(left, right, close)
	return mini(typeof(left), typeof(right)) >= TYPE_ARRAY and _pairwise(left, right, close)


## The innermost items in which two values are not [method close].
static func first_difference(left: Variant, right: Variant, trail := "") -> _Difference:
	var keys := []
	if left is Array and right is Array and len(left) == len(right):
		keys = range(len(left))
	elif left is Dictionary and right is Dictionary:
		var entries: Dictionary = left
		keys = entries.keys().filter(func(key: Variant) -> bool: return key in right)
	for key: Variant in keys:
		if not close(left[key], right[key]):
			return first_difference(left[key], right[key], "%s[%s]" % [trail, JSON.stringify(key)])
	var found := _Difference.new()
	found.trail = trail
	found.left = left
	found.right = right
	return found


## As [method close], where an object may have been saved and loaded again.
static func same_saved(left: Variant, right: Variant) -> bool:
	return close(left, right) or var_to_str(left) == var_to_str(right)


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
	return _by_key(shown, given, same_json)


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


static func _by_key(left: Variant, right: Variant, same: Callable) -> bool:
	for key: Variant in left:
		if key not in right or not same.call(left[key], right[key]):
			return false
	return len(left) == len(right)
