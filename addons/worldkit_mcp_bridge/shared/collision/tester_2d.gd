@tool
extends "tester.gd"
## 2D shapes test each other without a physics space.

const Boxes := preload("../boxes.gd")
const Surfaces2D := preload("../space/surfaces_2d.gd")

const NUDGES: Array[Vector2] = [Vector2.ZERO, Vector2.DOWN, Vector2.UP, Vector2.LEFT, Vector2.RIGHT]

var _dot := CircleShape2D.new()


func _init() -> void:
	hair = 0.05
	touch = 0.5
	_dot.radius = 0.002


func cast(solid: _Solid, from: Vector3, to: Vector3) -> _Hit:
	var start := Boxes.point_2d(from)
	var end := Boxes.point_2d(to)
	var edges := (
		Boxes.transform_2d(solid.transform) * Surfaces2D.shape_edges(solid.shape as Shape2D)
	)
	var nearest: _Hit = null
	for index in range(0, edges.size(), 2):
		var met: Variant = Geometry2D.segment_intersects_segment(
			start, end, edges[index], edges[index + 1]
		)
		if met == null:
			continue
		end = met
		var normal := (edges[index + 1] - edges[index]).orthogonal().normalized()
		nearest = _Hit.new(solid, Boxes.point_3d(end))
		nearest.normal = Boxes.point_3d(normal)
		nearest.normal *= -1 if nearest.normal.dot(to - from) > 0 else 1
	if nearest != null and (solid.shape is CircleShape2D or solid.shape is CapsuleShape2D):
		_round_off(nearest, from, to)
	return nearest


func contains(solid: _Solid, point: Vector3) -> bool:
	var at := Transform2D(0, Boxes.point_2d(point))
	return _dot.collide(at, solid.shape as Shape2D, Boxes.transform_2d(solid.transform))


func contact(solid: _Solid, other: _Solid, margin: float) -> _Hit:
	if solid.is_concave() and other.is_concave():
		return null
	var shape := solid.shape as Shape2D
	var place := Boxes.transform_2d(solid.transform)
	for nudge: Vector2 in NUDGES if margin > 0 else NUDGES.slice(0, 1):
		var moved := Boxes.transform_2d(other.transform).translated(nudge * margin)
		var points := shape.collide_and_get_contacts(place, other.shape as Shape2D, moved)
		if points:
			return _Hit.new(solid, Boxes.point_3d(points[0]))
	return null


func is_on_way(solid: _Solid, moving: _Solid, motion: Vector3, margin: float) -> bool:
	var shape := solid.shape as Shape2D
	var place := Boxes.transform_2d(solid.transform)
	var way := Boxes.point_2d(motion)
	for nudge: Vector2 in NUDGES if margin > 0 else NUDGES.slice(0, 1):
		var start := Boxes.transform_2d(moving.transform).translated(nudge * margin)
		if (moving.shape as Shape2D).collide_with_motion(start, way, shape, place, Vector2.ZERO):
			return true
	return false


# The edges of a round shape cut its corners, so the hit moves out to the circle that it lies on.
static func _round_off(hit: _Hit, from: Vector3, to: Vector3) -> void:
	var to_shape := hit.solid.transform.affine_inverse()
	var size := (hit.solid.shape as Shape2D).get_rect().size
	var straight := (size.y - size.x) / 2
	var height := (to_shape * hit.position).y
	if absf(height) < straight:
		return
	var middle := Vector3(0, signf(height) * straight, 0)
	var met := Geometry3D.segment_intersects_sphere(
		to_shape * from, to_shape * to, middle, size.x / 2
	)
	if met:
		hit.position = hit.solid.transform * met[0]
		hit.normal = (to_shape.basis.transposed() * met[1]).normalized()
