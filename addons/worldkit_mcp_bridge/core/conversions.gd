@tool
extends RefCounted
## Which types Godot converts when it passes an argument or sets a property.

## It converts between the types of each group.
const GROUPS: Array[Array] = [
	[TYPE_BOOL, TYPE_INT, TYPE_FLOAT],
	[TYPE_STRING, TYPE_STRING_NAME],
	[TYPE_STRING, TYPE_NODE_PATH],
	[TYPE_VECTOR2, TYPE_VECTOR2I],
	[TYPE_VECTOR3, TYPE_VECTOR3I],
	[TYPE_VECTOR4, TYPE_VECTOR4I],
	[TYPE_RECT2, TYPE_RECT2I],
]
## And from these to the key.
const SOURCES: Dictionary[int, Array] = {
	TYPE_COLOR: [TYPE_STRING, TYPE_INT],
	TYPE_RID: [TYPE_OBJECT],
	TYPE_QUATERNION: [TYPE_BASIS],
	TYPE_BASIS: [TYPE_QUATERNION],
	TYPE_TRANSFORM2D: [TYPE_TRANSFORM3D],
	TYPE_TRANSFORM3D: [TYPE_TRANSFORM2D, TYPE_QUATERNION, TYPE_BASIS, TYPE_PROJECTION],
	TYPE_PROJECTION: [TYPE_TRANSFORM3D],
}

static var _types_by_name := _list_types()


## TYPE_NIL stands for any type.
static func can_pass(from: int, to: int) -> bool:
	if from == to or TYPE_NIL in [from, to] or mini(from, to) == TYPE_ARRAY:
		return true
	if SOURCES.has(to) and SOURCES[to].has(from):
		return true
	return GROUPS.any(func(group: Array) -> bool: return from in group and to in group)


## The type that GDScript calls so, such as "Vector2"; TYPE_NIL for a class or any other name.
static func type_named(name: String) -> int:
	return _types_by_name.get(name, TYPE_NIL)


static func _list_types() -> Dictionary[String, int]:
	var types: Dictionary[String, int] = {}
	for type in range(TYPE_BOOL, TYPE_MAX):
		if type != TYPE_OBJECT:
			types[type_string(type)] = type
	return types
