@tool
extends RefCounted
## Builds vectors, rectangles, transforms and colours from lists of numbers, and takes them apart.
## The numbers are in the order of Godot's notation.

const COUNTS: Dictionary[int, int] = {
	TYPE_VECTOR2: 2,
	TYPE_VECTOR2I: 2,
	TYPE_VECTOR3: 3,
	TYPE_VECTOR3I: 3,
	TYPE_VECTOR4: 4,
	TYPE_VECTOR4I: 4,
	TYPE_RECT2: 4,
	TYPE_RECT2I: 4,
	TYPE_PLANE: 4,
	TYPE_QUATERNION: 4,
	TYPE_COLOR: 4,
	TYPE_AABB: 6,
	TYPE_TRANSFORM2D: 6,
	TYPE_BASIS: 9,
	TYPE_TRANSFORM3D: 12,
	TYPE_PROJECTION: 16,
}
const MEMBERS: Dictionary[int, Array] = {
	TYPE_VECTOR2: ["x", "y"],
	TYPE_VECTOR2I: ["x", "y"],
	TYPE_VECTOR3: ["x", "y", "z"],
	TYPE_VECTOR3I: ["x", "y", "z"],
	TYPE_VECTOR4: ["x", "y", "z", "w"],
	TYPE_VECTOR4I: ["x", "y", "z", "w"],
	TYPE_RECT2: ["position", "size"],
	TYPE_RECT2I: ["position", "size"],
	TYPE_PLANE: ["normal", "d"],
	TYPE_QUATERNION: ["x", "y", "z", "w"],
	TYPE_COLOR: ["r", "g", "b", "a"],
	TYPE_AABB: ["position", "size"],
	TYPE_TRANSFORM2D: ["x", "y", "origin"],
	TYPE_BASIS: ["x", "y", "z"],
	TYPE_TRANSFORM3D: ["basis", "origin"],
	TYPE_PROJECTION: ["x", "y", "z", "w"],
}
## Each type of whole numbers → the same type with floats.
const WHOLE: Dictionary[int, int] = {
	TYPE_VECTOR2I: TYPE_VECTOR2,
	TYPE_VECTOR3I: TYPE_VECTOR3,
	TYPE_VECTOR4I: TYPE_VECTOR4,
	TYPE_RECT2I: TYPE_RECT2,
}
const PACKED_ITEMS: Dictionary[int, int] = {
	TYPE_PACKED_BYTE_ARRAY: TYPE_INT,
	TYPE_PACKED_INT32_ARRAY: TYPE_INT,
	TYPE_PACKED_INT64_ARRAY: TYPE_INT,
	TYPE_PACKED_FLOAT32_ARRAY: TYPE_FLOAT,
	TYPE_PACKED_FLOAT64_ARRAY: TYPE_FLOAT,
	TYPE_PACKED_STRING_ARRAY: TYPE_STRING,
	TYPE_PACKED_VECTOR2_ARRAY: TYPE_VECTOR2,
	TYPE_PACKED_VECTOR3_ARRAY: TYPE_VECTOR3,
	TYPE_PACKED_VECTOR4_ARRAY: TYPE_VECTOR4,
	TYPE_PACKED_COLOR_ARRAY: TYPE_COLOR,
}
const MAX_INT32 := 2147483647
const MAX_FLOAT32 := 3.4028236e38


static func is_number(value: Variant) -> bool:
	return value is float or value is int


## Null unless [param numbers] are as many as the type has, and whole where they must be.
static func from_numbers(type: int, numbers: Array) -> Variant:
	if type == TYPE_COLOR and numbers.size() == 3:
		numbers = numbers + [1.0]
	if numbers.size() != COUNTS[type]:
		return null
	var is_whole := WHOLE.has(type)
	for item: Variant in numbers:
		if item is not float and item is not int:
			return null
		var number: float = item
		if absf(number) > MAX_FLOAT32 and is_finite(number):
			return null
		if is_whole and number != clampf(floorf(number), -MAX_INT32 - 1, MAX_INT32):
			return null
	if is_whole:
		return _build_whole(type, PackedInt32Array(numbers))
	return _build(type, PackedFloat64Array(numbers))


static func to_numbers(value: Variant) -> Array:
	var text := var_to_str(value)
	return Array(text.get_slice("(", 1).trim_suffix(")").split_floats(","))


## A packed array of [param items] that have its item type; null if a number would wrap around.
static func pack(type: int, items: Array) -> Variant:
	var packed: Variant = type_convert(items, type)
	var may_wrap := type in [TYPE_PACKED_BYTE_ARRAY, TYPE_PACKED_INT32_ARRAY]
	return null if may_wrap and type_convert(packed, TYPE_ARRAY) != items else packed


static func _build(type: int, n: PackedFloat64Array) -> Variant:
	match type:
		TYPE_VECTOR2:
			return Vector2(n[0], n[1])
		TYPE_VECTOR3:
			return Vector3(n[0], n[1], n[2])
		TYPE_VECTOR4:
			return _four(n, 0)
		TYPE_RECT2:
			return Rect2(n[0], n[1], n[2], n[3])
		TYPE_PLANE:
			return Plane(n[0], n[1], n[2], n[3])
		TYPE_QUATERNION:
			return Quaternion(n[0], n[1], n[2], n[3])
		TYPE_COLOR:
			return Color(n[0], n[1], n[2], n[3])
		TYPE_AABB:
			return AABB(_three(n, 0), _three(n, 3))
		TYPE_TRANSFORM2D:
			return Transform2D(Vector2(n[0], n[1]), Vector2(n[2], n[3]), Vector2(n[4], n[5]))
		TYPE_BASIS:
			return _basis(n)
		TYPE_TRANSFORM3D:
			return Transform3D(_basis(n), _three(n, 9))
	return Projection(_four(n, 0), _four(n, 4), _four(n, 8), _four(n, 12))


static func _build_whole(type: int, n: PackedInt32Array) -> Variant:
	match type:
		TYPE_VECTOR2I:
			return Vector2i(n[0], n[1])
		TYPE_VECTOR3I:
			return Vector3i(n[0], n[1], n[2])
		TYPE_VECTOR4I:
			return Vector4i(n[0], n[1], n[2], n[3])
	return Rect2i(n[0], n[1], n[2], n[3])


# The notation lists rows, and the constructor takes columns.
static func _basis(n: PackedFloat64Array) -> Basis:
	return Basis(_three(n, 0), _three(n, 3), _three(n, 6)).transposed()


static func _three(n: PackedFloat64Array, at: int) -> Vector3:
	return Vector3(n[at], n[at + 1], n[at + 2])


static func _four(n: PackedFloat64Array, at: int) -> Vector4:
	return Vector4(n[at], n[at + 1], n[at + 2], n[at + 3])
