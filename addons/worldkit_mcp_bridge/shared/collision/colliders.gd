@tool
extends RefCounted
## Finds the nodes that may collide, and tells their layers and what keeps them from it.

const TypedSettings := preload("../../core/typed_settings.gd")

const IN_2D: Array[String] = ["CollisionObject2D", "TileMapLayer"]
const IN_3D: Array[String] = ["CollisionObject3D", "GridMap", "CSGShape3D"]


## Those of [param top]'s branch, apart from the branch of [param left_out].
static func below(top: Node, is_3d: bool, left_out: Node = null) -> Array[Node]:
	var found: Array[Node] = []
	for type in IN_3D if is_3d else IN_2D:
		if top.is_class(type):
			found.append(top)
		found.append_array(top.find_children("", type, true, false))
	var counts := func(node: Node) -> bool:
		if left_out != null and (node == left_out or left_out.is_ancestor_of(node)):
			return false
		return node is not CSGShape3D or node == top or node.get_parent() is not CSGShape3D
	return found.filter(counts)


## The collider that a shape or a CSG part belongs to; else the node itself.
static func whole_of(node: Node) -> Node:
	if is_shape(node) and is_body(node.get_parent()):
		return node.get_parent()
	while node is CSGShape3D and node.get_parent() is CSGShape3D:
		node = node.get_parent()
	return node


static func is_collider(node: Node) -> bool:
	return is_body(node) or is_map(node) or node is CSGShape3D


## Also an area.
static func is_body(node: Node) -> bool:
	return node is CollisionObject2D or node is CollisionObject3D


## It looks for colliders, and is none itself.
static func is_cast(node: Node) -> bool:
	return node is RayCast2D or node is RayCast3D or node is ShapeCast2D or node is ShapeCast3D


static func is_area(node: Node) -> bool:
	return node is Area2D or node is Area3D


## A body that others can stop. An animated one goes its way regardless.
static func moves(node: Node) -> bool:
	var is_frozen: bool = (
		(node is RigidBody2D or node is RigidBody3D) and node.get(&"freeze") == true
	)
	var is_static := node is StaticBody2D or node is StaticBody3D or is_frozen
	return is_body(node) and not is_static and not is_area(node)


static func is_map(node: Node) -> bool:
	return node is TileMapLayer or node is GridMap


static func is_shape(node: Node) -> bool:
	var is_flat := node is CollisionShape2D or node is CollisionPolygon2D
	return is_flat or node is CollisionShape3D or node is CollisionPolygon3D


static func is_solid(node: Node) -> bool:
	return not is_area(node) and excuse_of(node).is_empty()


static func world_of(node: Node) -> Resource:
	var viewport := node.get_viewport()
	if viewport == null:
		return null
	if node is Node3D:
		return viewport.find_world_3d()
	return viewport.find_world_2d()


static func layer_of(node: Node) -> int:
	if node is TileMapLayer:
		return _of_tile_set(node as TileMapLayer, &"get_physics_layer_collision_layer")
	return node.get(&"collision_layer")


static func mask_of(node: Node) -> int:
	if node is TileMapLayer:
		return _of_tile_set(node as TileMapLayer, &"get_physics_layer_collision_mask")
	return node.get(&"collision_mask")


## Why the whole node collides with nothing; empty if it may.
static func excuse_of(node: Node) -> String:
	if node is CSGShape3D:
		return "" if (node as CSGShape3D).use_collision else "Its use_collision is off."
	if node is GridMap:
		return "" if (node as GridMap).mesh_library else "It has no mesh_library."
	var layer := node as TileMapLayer
	if layer == null:
		var is_removed: bool = node.get(&"disable_mode") == CollisionObject2D.DISABLE_MODE_REMOVE
		return "Its process_mode is disabled." if is_removed and is_disabled(node) else ""
	if layer.tile_set == null or layer.tile_set.get_physics_layers_count() == 0:
		return "Its TileSet has no physics layer."
	if not layer.enabled or not layer.collision_enabled:
		return "Its %s is off." % ("collision_enabled" if layer.enabled else "enabled")
	return ""


static func is_disabled(node: Node) -> bool:
	while node != null and node.process_mode == Node.PROCESS_MODE_INHERIT:
		node = node.get_parent()
	return node != null and node.process_mode == Node.PROCESS_MODE_DISABLED


static func numbers_of(bits: int) -> PackedInt64Array:
	var numbers := PackedInt64Array()
	for bit in 32:
		if bits & 1 << bit:
			numbers.append(bit + 1)
	return numbers


## Such as `layers 1 "world", 3`.
static func name_layers(bits: int, is_3d: bool) -> String:
	var names := PackedStringArray()
	for number in numbers_of(bits):
		var name := TypedSettings.text(
			"layer_names/%dd_physics/layer_%d" % [2 + int(is_3d), number]
		)
		names.append('%d "%s"' % [number, name] if name else str(number))
	if names.is_empty():
		return "no layer"
	return ("layer " if names.size() == 1 else "layers ") + ", ".join(names)


static func _of_tile_set(layer: TileMapLayer, getter: StringName) -> int:
	var bits := 0
	for index in 0 if layer.tile_set == null else layer.tile_set.get_physics_layers_count():
		bits |= layer.tile_set.call(getter, index)
	return bits
