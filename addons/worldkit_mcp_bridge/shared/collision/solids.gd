@tool
extends RefCounted
## Reads colliders' shapes from their nodes. The physics world will not do: the editor never steps
## it, a frozen game has not yet told it of changes, and it merges cells and forgets disabled
## shapes.

const Boxes := preload("../boxes.gd")
const _CellSolids := preload("cell_solids.gd")
const Codes := preload("../../generated/codes.gd")
const Colliders := preload("colliders.gd")
const Limits := preload("../../generated/limits.gd")
const _Reach := preload("reach.gd")
const _Reply := preload("../../core/reply.gd")
const _Solid := preload("solid.gd")

var is_3d: bool

var _reply: _Reply
var _rebuilds_csg: bool
var _count := 0
var _boxes: Dictionary[Resource, AABB] = {}
var _maps: Dictionary[Node, _CellSolids] = {}
var _baked: Dictionary[Node, Shape3D] = {}


## CSG is rebuilt at the end of a frame. [param rebuilds_csg] is for when it may have changed since.
func _init(in_3d: bool, reply: _Reply, rebuilds_csg: bool) -> void:
	is_3d = in_3d
	_reply = reply
	_rebuilds_csg = rebuilds_csg


## Those shapes of a collider or a MeshInstance3D that may be within [param reach].
func of(node: Node, reach: _Reach) -> Array[_Solid]:
	var found: Array[_Solid] = []
	if _reply.failed or Boxes.global(node).basis.determinant() == 0:
		return found
	if Colliders.is_map(node):
		found = _of_map(node, reach)
	elif node is CSGShape3D:
		found = _of_csg(node as CSGShape3D, reach)
	elif node is MeshInstance3D:
		found = _of_mesh(node as MeshInstance3D, reach)
	else:
		found = _of_body(node, reach)
	var excuse := Colliders.excuse_of(node) if found and node is not MeshInstance3D else ""
	for solid in found:
		solid.node = node
		solid.excuse = excuse if excuse else solid.excuse
		if node is not TileMapLayer and node is not MeshInstance3D:
			solid.layer = Colliders.layer_of(node)
			solid.mask = Colliders.mask_of(node)
	_count += found.size()
	if _count > Limits.QUERIED_SHAPES:
		var text := "More than %d shapes and cells are there. Ask about a smaller place."
		_reply.fail(Codes.TOO_LARGE, text % Limits.QUERIED_SHAPES)
		found.clear()
	return found


## All shapes that collide, of a collider that is no map.
func active(node: Node) -> Array[_Solid]:
	var all := of(node, _Reach.new(_Solid.EVERYWHERE))
	return all.filter(func(solid: _Solid) -> bool: return solid.excuse.is_empty())


func _of_body(body: Node, reach: _Reach) -> Array[_Solid]:
	var found: Array[_Solid] = []
	var global := Boxes.global(body)
	for id: int in body.call(&"get_shape_owners"):
		var local: Variant = body.call(&"shape_owner_get_transform", id)
		if local is Transform2D:
			var flat: Transform2D = local
			local = Boxes.transform_3d(flat)
		var place: Transform3D = global * local
		for index: int in body.call(&"shape_owner_get_shape_count", id):
			var shape: Resource = body.call(&"shape_owner_get_shape", id, index)
			var solid := _Solid.new(shape, place, _box_of(shape))
			if reach.meets(solid.box) and place.basis.determinant() != 0:
				solid.part = body.call(&"shape_owner_get_owner", id)
				solid.excuse = (
					"Its shape is disabled." if body.call(&"is_shape_owner_disabled", id) else ""
				)
				solid.is_one_way = not is_3d and body.call(
					&"is_shape_owner_one_way_collision_enabled", id
				)
				found.append(solid)
	return found


func _of_map(map: Node, reach: _Reach) -> Array[_Solid]:
	if not _maps.has(map):
		_maps[map] = _CellSolids.new(map)
	var found := _maps[map].within(reach)
	if found and map.has_method(&"_tile_data_runtime_update") and map.get_script() != null:
		_reply.warn("The script of %s changes tiles as it runs. This has the TileSet's." % map.name)
	return found


func _of_csg(csg: CSGShape3D, reach: _Reach) -> Array[_Solid]:
	var whole := Colliders.whole_of(csg) as CSGShape3D
	if not _baked.has(whole) and (_rebuilds_csg or whole.get_meshes().is_empty()):
		whole.call(&"_update_shape")
	var place := Boxes.global(whole)
	var is_there := whole.use_collision or whole.is_visible_in_tree()
	var box := whole.get_aabb()
	if not is_there or not box.has_surface() or not reach.meets(place * box):
		return []
	if not _baked.has(whole):
		_baked[whole] = whole.bake_collision_shape()
	return [_Solid.new(_baked[whole], place, box)]


# The mesh of a body, or with a body below it, is taken to be covered by that.
static func _of_mesh(instance: MeshInstance3D, reach: _Reach) -> Array[_Solid]:
	if instance.mesh == null or not instance.is_visible_in_tree():
		return []
	var solid := _Solid.new(instance.mesh, instance.global_transform, instance.mesh.get_aabb())
	if not reach.meets(solid.box) or instance.get_children().any(Colliders.is_body):
		return []
	var above := instance.get_parent()
	while above != null and not Colliders.is_body(above):
		above = above.get_parent()
	if above != null:
		return []
	solid.excuse = _Solid.DRAWN_ONLY
	return [solid]


func _box_of(shape: Resource) -> AABB:
	if not _boxes.has(shape):
		_boxes[shape] = _Solid.box_of(shape)
	return _boxes[shape]
