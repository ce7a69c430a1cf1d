@tool
extends RefCounted
## Global points around what a 3D branch draws. One box around a level is mostly air, and would
## also count its kill zones and paths.

const Extents := preload("../space/extents.gd")

## Past this many vertices and cells, boxes stand in for them.
const MOST_DETAIL := 100_000
## A ground or a sea that is this many times as large as all the rest is only its background.
const BACKDROP_FACTOR := 6.0
const MOST_BACKDROPS := 3

var points := PackedVector3Array()
## The nodes that were left out as a background.
var backdrops: Array[Node3D] = []

var _detail_left := MOST_DETAIL
var _vertices: Dictionary[Mesh, PackedVector3Array] = {}


class _Part:
	var node: Node3D
	var local_box: AABB
	var box: AABB

	func _init(drawn: Node3D, extent: AABB) -> void:
		node = drawn
		local_box = extent
		box = drawn.global_transform * extent


static func corners(box: AABB) -> PackedVector3Array:
	var found := PackedVector3Array()
	for index in 8:
		found.append(box.get_endpoint(index))
	return found


func _init(top: Node) -> void:
	var parts: Array[_Part] = []
	var nodes := top.find_children("*", "GeometryInstance3D", true, false)
	nodes.append_array(top.find_children("*", "GridMap", true, false))
	if top is GeometryInstance3D or top is GridMap:
		nodes.append(top)
	var world := top.get_viewport().find_world_3d()
	for node: Node3D in nodes:
		var extent := Extents.box(node) if _is_drawn(node, world) else AABB()
		if extent != AABB() and extent.is_finite():
			parts.append(_Part.new(node, extent))
	_drop_backdrops(parts, top)
	for part in parts:
		points.append_array(part.node.global_transform * _outline(part))


static func _is_drawn(node: Node3D, world: World3D) -> bool:
	if node.is_class("CSGShape3D") and not node.call(&"is_root_shape"):
		return false
	return node.is_visible_in_tree() and node.get_world_3d() == world


func _drop_backdrops(parts: Array[_Part], top: Node) -> void:
	parts.sort_custom(func(a: _Part, b: _Part) -> bool: return _span(a) > _span(b))
	for count in range(mini(MOST_BACKDROPS, parts.size() - 2), 0, -1):
		var rest := parts[count].box
		for part: _Part in parts.slice(count):
			rest = rest.merge(part.box)
		var largest := parts.slice(0, count).map(func(part: _Part) -> Node: return part.node)
		if _span(parts[count - 1]) > BACKDROP_FACTOR * rest.size.length() and top not in largest:
			# The body of a model dwarfs its eyes too, but is no flat ground.
			if parts.slice(0, count).all(_is_flat):
				backdrops.assign(largest)
				parts.assign(parts.slice(count))
				return


static func _span(part: _Part) -> float:
	return part.box.size.length()


static func _is_flat(part: _Part) -> bool:
	return part.box.size.y * BACKDROP_FACTOR < minf(part.box.size.x, part.box.size.z)


func _outline(part: _Part) -> PackedVector3Array:
	var found := PackedVector3Array()
	if part.node is GridMap:
		found = _cell_corners(part.node as GridMap)
	elif part.node is MeshInstance3D:
		found = _vertices_of(_posed_mesh(part.node as MeshInstance3D))
	_detail_left -= found.size()
	return found if found else corners(part.local_box)


func _cell_corners(map: GridMap) -> PackedVector3Array:
	var cells := map.get_used_cells()
	var middles := PackedVector3Array()
	var found := PackedVector3Array()
	if cells.size() * 8 <= _detail_left:
		for cell in cells:
			middles.append(map.map_to_local(cell))
		for corner in corners(AABB(-map.cell_size / 2, map.cell_size)):
			found.append_array(Transform3D(Basis.IDENTITY, corner) * middles)
	return found


# Bones may hold a mesh far from where its own vertices are.
func _posed_mesh(instance: MeshInstance3D) -> Mesh:
	var mesh := instance.mesh as ArrayMesh
	if mesh == null or instance.get_skin_reference() == null or not _is_small(mesh):
		return instance.mesh
	for surface in mesh.get_surface_count():
		var has_bones := mesh.surface_get_format(surface) & Mesh.ARRAY_FORMAT_BONES != 0
		if not has_bones or mesh.surface_get_primitive_type(surface) != Mesh.PRIMITIVE_TRIANGLES:
			return mesh
	var posed := instance.bake_mesh_from_current_skeleton_pose()
	return mesh if posed == null else posed


func _vertices_of(mesh: Mesh) -> PackedVector3Array:
	if not _vertices.has(mesh) and _detail_left > 0:
		var found := PackedVector3Array()
		for surface in mesh.get_surface_count() if _is_small(mesh) else 0:
			var vertices: Variant = mesh.surface_get_arrays(surface)[Mesh.ARRAY_VERTEX]
			if vertices is PackedVector3Array:
				found += vertices
		_vertices[mesh] = found
	return _vertices[mesh] if _detail_left > 0 else PackedVector3Array()


# Vertices are read back from the graphics card, which takes long for a large mesh.
func _is_small(mesh: Mesh) -> bool:
	var count := 0
	for surface in mesh.get_surface_count() if mesh is ArrayMesh else 0:
		count += (mesh as ArrayMesh).surface_get_array_len(surface)
	return count < _detail_left and (mesh is ArrayMesh or mesh is PrimitiveMesh)
