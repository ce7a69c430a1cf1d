@tool
extends RefCounted
## Drops points onto the surfaces of a branch. It uses their geometry and not physics queries: the
## editor's physics lags behind edits, and a batch may have made the ground a moment ago.

const Boxes := preload("../../../shared/boxes.gd")
const _ColumnIndex := preload("column_index.gd")
const Surfaces2D := preload("surfaces_2d.gd")
const _Surfaces3D := preload("surfaces_3d.gd")

## A surface this far above a point still catches it, so that an area may be the ground's bounds.
const MARGIN := 0.01
## Rays along a shared edge can slip between two triangles, so a miss is tried again beside it.
const NUDGE := Vector3(0.0003, 0, 0.0007)

var _is_3d: bool
## In 2D, the ends of edges in pairs; in 3D, meshes with their global transforms and boxes.
var _edges := PackedVector2Array()
var _solids: Array[_Surfaces3D._Solid] = []
var _columns: _ColumnIndex


func _init(branch: Node, is_3d: bool) -> void:
	_is_3d = is_3d
	var nodes: Array[Node] = [branch]
	for node in nodes:
		if is_3d and node is Node3D:
			_solids.append_array(_Surfaces3D.solids(node as Node3D))
		elif not is_3d and node is CanvasItem:
			_edges.append_array(Surfaces2D.edges(node as CanvasItem))
		nodes.append_array(node.get_children().filter(_is_solid))
	var boxes: Array[AABB] = []
	for solid in _solids:
		boxes.append(solid.box)
	for end in range(0, _edges.size(), 2):
		var left := minf(_edges[end].x, _edges[end + 1].x)
		var width := absf(_edges[end].x - _edges[end + 1].x)
		boxes.append(AABB(Vector3(left, 0, 0), Vector3(width, 0, 0)))
	_columns = _ColumnIndex.new(boxes)


func is_empty() -> bool:
	return _edges.is_empty() and _solids.is_empty()


## The height of the highest 3D surface.
func top() -> float:
	var highest := -INF
	for solid in _solids:
		highest = maxf(highest, solid.box.end.y)
	return highest


## Where a point lands; null if it misses.
func drop(point: Vector3) -> _Hit:
	var nearest: _Hit = null
	for index: int in _columns.at(point):
		var hit: _Hit
		if _is_3d:
			hit = _hit_solid(_solids[index], point)
		else:
			hit = _hit_edge(_edges[2 * index], _edges[2 * index + 1], point)
		# Up is +y in 3D, and -y in 2D.
		if hit and (nearest == null or (hit.position.y > nearest.position.y) == _is_3d):
			nearest = hit
	return nearest


# Nothing rests on an area, and layers and viewports have coordinates of their own.
static func _is_solid(node: Node) -> bool:
	var is_ignored := node is Area2D or node is Area3D or node is CanvasLayer or node is Viewport
	return not is_ignored and node.get("visible") != false


static func _hit_solid(solid: _Surfaces3D._Solid, point: Vector3) -> _Hit:
	if not solid.box.grow(MARGIN).has_point(Vector3(point.x, solid.box.end.y, point.z)):
		return null
	var inverse := solid.transform.affine_inverse()
	var start := Vector3(point.x, minf(point.y, solid.box.end.y) + MARGIN, point.z)
	var down := (inverse.basis * Vector3.DOWN).normalized()
	var hit := solid.triangles.intersect_ray(inverse * start, down)
	if hit.is_empty():
		hit = solid.triangles.intersect_ray(inverse * (start + NUDGE), down)
	if hit.is_empty():
		return null
	var position: Vector3 = hit.position
	var normal: Vector3 = hit.normal
	normal = (inverse.basis.transposed() * normal).normalized()
	var landing := Vector3(point.x, (solid.transform * position).y, point.z)
	return _Hit.new(landing, normal if normal.y >= 0 else -normal)


static func _hit_edge(a: Vector2, b: Vector2, point: Vector3) -> _Hit:
	if is_equal_approx(a.x, b.x) or point.x < minf(a.x, b.x) or point.x > maxf(a.x, b.x):
		return null
	var y := remap(point.x, a.x, b.x, a.y, b.y)
	if y < point.y - MARGIN:
		return null
	var normal := Boxes.point_3d((b - a).orthogonal().normalized())
	return _Hit.new(Vector3(point.x, y, 0), normal if normal.y <= 0 else -normal)


class _Hit:
	var position: Vector3
	var normal: Vector3

	func _init(at: Vector3, facing: Vector3) -> void:
		position = at
		normal = facing
