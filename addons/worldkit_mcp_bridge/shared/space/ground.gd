@tool
extends RefCounted
## Drops points onto the surfaces of a branch. It uses their geometry and not physics queries: the
## editor's physics lags behind edits, and a batch may have made the ground a moment ago.

const Boxes := preload("../boxes.gd")
const _Landing := preload("../../generated/types/landing.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const Surfaces2D := preload("surfaces_2d.gd")

## A surface this far above a point still catches it, so that an area may be the ground's bounds.
const MARGIN := 0.01
## Rays along a shared edge can slip between two triangles, so a miss is tried again beside it.
const NUDGE := Vector3(0.0003, 0, 0.0007)
## Half the side of the square that stands for an endless plane.
const FAR := 10_000.0
const MAX_COLUMNS_PER_SIDE := 256

## The height of the highest 3D surface.
var top := -INF

var _is_3d: bool
## In 2D, the global ends of edges, in pairs.
var _edges := PackedVector2Array()
## The nodes that have edges, and the index of each one's first edge.
var _edge_nodes: Array[Node] = []
var _first_edges := PackedInt32Array()
var _solids: Array[_Solid] = []
## Each point that has landed → the index of its edge or solid.
var _landed: Dictionary[Vector3, int] = {}
## The cells of each GridMap that have a mesh, in the order of its meshes.
var _cells: Dictionary[GridMap, Array] = {}
## The box of each edge or solid.
var _boxes: Array[AABB] = []
## Upright columns → the boxes that reach into them, to find quickly what may lie below a point.
var _columns: Dictionary[Vector2i, Array] = {}
var _corner: Vector3
var _columns_per_unit: Vector3


class _Solid:
	var triangles: TriangleMesh
	var transform: Transform3D
	var node: Node
	## Among the node's meshes.
	var index: int


## Nothing lands on the branch of [param falling].
func _init(branch: Node, is_3d: bool, falling: Node = null) -> void:
	_is_3d = is_3d
	var nodes: Array[Node] = [branch]
	for node in nodes:
		if node == falling:
			continue
		if is_3d and node is Node3D:
			_add_solids(node as Node3D)
		elif not is_3d and node is CanvasItem:
			var item := node as CanvasItem
			_edge_nodes.append(item)
			_first_edges.append(_edges.size() >> 1)
			_edges.append_array(item.get_global_transform() * Surfaces2D.edges(item))
		nodes.append_array(node.get_children().filter(_is_solid))
	for end in range(0, _edges.size(), 2):
		var left := minf(_edges[end].x, _edges[end + 1].x)
		var width := absf(_edges[end].x - _edges[end + 1].x)
		_boxes.append(AABB(Vector3(left, 0, 0), Vector3(width, 0, 0)))
	_sort_into_columns()


func is_empty() -> bool:
	return _boxes.is_empty()


## Where each of [param places] lands, tilted like the surface there. Those that miss are left out.
func land(places: Array[Transform3D]) -> Array[Transform3D]:
	var landed: Array[Transform3D] = []
	for place in places:
		var highest: Array[Transform3D] = []
		var surface := 0
		for index: int in _columns.get(_column(place.origin), []):
			for hit in _hit_solid(index, place) if _is_3d else _hit_edge(index, place):
				# Up is +y in 3D, and -y in 2D.
				if highest.is_empty() or (hit.origin.y > highest[0].origin.y) == _is_3d:
					highest = [hit]
					surface = index
		if highest:
			landed.append(highest[0])
			_landed[highest[0].origin] = surface
	return landed


## The node below a point that [method land] gave. A collision shape counts as its body.
func node_under(point: Vector3) -> Node:
	var index := _landed[point]
	var node := (
		_solids[index].node if _is_3d else _edge_nodes[_first_edges.bsearch(index, false) - 1]
	)
	var is_shape := node is CollisionShape2D or node is CollisionShape3D
	var parent := node.get_parent()
	var has_body := parent is CollisionObject2D or parent is CollisionObject3D
	return parent if has_body and (is_shape or node is CollisionPolygon2D) else node


func describe(root: Node, point: Vector3) -> _Landing:
	var node := node_under(point)
	var landing := _Landing.new(Boxes.numbers(point, _is_3d), NodeLookup.path_of(root, node))
	if node is GridMap:
		var cell: Vector3i = _cells_with_mesh(node as GridMap)[_solids[_landed[point]].index]
		landing.cell = [cell.x, cell.y, cell.z]
	elif node is TileMapLayer:
		var layer := node as TileMapLayer
		var cell := layer.local_to_map(layer.to_local(Boxes.point_2d(point) + Vector2(0, MARGIN)))
		# On the line between two cells, the one that has the edge may be the left one.
		for near: Vector2i in [cell, cell + Vector2i.LEFT, cell + Vector2i.DOWN]:
			if layer.get_cell_source_id(near) >= 0:
				landing.cell = [near.x, near.y]
				break
	return landing


func _cells_with_mesh(map: GridMap) -> Array:
	if not _cells.has(map):
		var items := Array(map.mesh_library.get_item_list()).filter(map.mesh_library.get_item_mesh)
		var has_mesh := func(cell: Vector3i) -> bool: return items.has(map.get_cell_item(cell))
		_cells[map] = map.get_used_cells().filter(has_mesh)
	return _cells[map]


func _add_solids(node: Node3D) -> void:
	var placed := _placed_meshes(node)
	for index in range(0, placed.size(), 2):
		var mesh: Mesh = placed[index + 1]
		var solid := _Solid.new()
		solid.node = node
		solid.index = index >> 1
		solid.transform = node.global_transform * placed[index]
		solid.triangles = null if mesh == null else mesh.generate_triangle_mesh()
		if solid.triangles != null and solid.transform.basis.determinant() != 0:
			_solids.append(solid)
			_boxes.append(solid.transform * mesh.get_aabb())
			top = maxf(top, _boxes[-1].end.y)


func _sort_into_columns() -> void:
	var all := _boxes[0] if _boxes else AABB()
	for box in _boxes:
		all = all.merge(box)
	var per_side := minf(sqrt(_boxes.size()), MAX_COLUMNS_PER_SIDE)
	_corner = all.position
	_columns_per_unit = Vector3.ONE * per_side / all.size.maxf(0.001)
	for index in _boxes.size():
		var first := _column(_boxes[index].position)
		var last := _column(_boxes[index].end)
		for x in range(first.x, last.x + 1):
			for z in range(first.y, last.y + 1):
				var column: Array = _columns.get_or_add(Vector2i(x, z), [])
				column.append(index)


func _column(point: Vector3) -> Vector2i:
	var scaled := (point - _corner) * _columns_per_unit
	return Vector2i(floori(scaled.x), floori(scaled.z))


# The place as it rests on that solid, or nothing if it misses.
func _hit_solid(index: int, place: Transform3D) -> Array[Transform3D]:
	var solid := _solids[index]
	var box := _boxes[index]
	var point := place.origin
	if not box.grow(MARGIN).has_point(Vector3(point.x, box.end.y, point.z)):
		return []
	var inverse := solid.transform.affine_inverse()
	var start := Vector3(point.x, minf(point.y, box.end.y) + MARGIN, point.z)
	var down := (inverse.basis * Vector3.DOWN).normalized()
	var hit := solid.triangles.intersect_ray(inverse * start, down)
	if hit.is_empty():
		hit = solid.triangles.intersect_ray(inverse * (start + NUDGE), down)
	if hit.is_empty():
		return []
	var position: Vector3 = solid.transform * hit.position
	var normal: Vector3 = inverse.basis.transposed() * hit.normal
	return [_resting(place, position.y, normal.normalized(), Vector3.UP)]


func _hit_edge(index: int, place: Transform3D) -> Array[Transform3D]:
	var a := _edges[2 * index]
	var b := _edges[2 * index + 1]
	var point := place.origin
	if is_equal_approx(a.x, b.x) or point.x < minf(a.x, b.x) or point.x > maxf(a.x, b.x):
		return []
	var y := remap(point.x, a.x, b.x, a.y, b.y)
	if y < point.y - MARGIN:
		return []
	return [_resting(place, y, Boxes.point_3d((b - a).orthogonal().normalized()), Vector3.DOWN)]


static func _resting(place: Transform3D, y: float, normal: Vector3, up: Vector3) -> Transform3D:
	var tilt := Basis(Quaternion(up, normal if normal.dot(up) >= 0 else -normal))
	return Transform3D(tilt * place.basis, Vector3(place.origin.x, y, place.origin.z))


# Nothing rests on an area, and layers and viewports have coordinates of their own.
static func _is_solid(node: Node) -> bool:
	var is_ignored := node is Area2D or node is Area3D or node is CanvasLayer or node is Viewport
	return not is_ignored and node.get("visible") != false


# A flat list of transform, mesh, transform, mesh, which is how GridMap and CSG give theirs.
static func _placed_meshes(node: Node3D) -> Array:
	if node is MeshInstance3D:
		return [Transform3D.IDENTITY, (node as MeshInstance3D).mesh]
	if node is GridMap:
		return (node as GridMap).get_meshes()
	if node is CSGShape3D and (node as CSGShape3D).is_root_shape():
		# CSG is rebuilt at the end of the frame, too late for a batch that has just changed it.
		node.call("_update_shape")
		return (node as CSGShape3D).get_meshes()
	var collider := node as CollisionShape3D
	if collider == null or collider.shape == null or collider.disabled:
		return []
	var boundary := collider.shape as WorldBoundaryShape3D
	if boundary == null:
		return [Transform3D.IDENTITY, collider.shape.get_debug_mesh()]
	var square := PlaneMesh.new()
	square.size = Vector2(FAR, FAR) * 2
	var tilt := Basis(Quaternion(Vector3.UP, boundary.plane.normal))
	return [Transform3D(tilt, boundary.plane.get_center()), square]
