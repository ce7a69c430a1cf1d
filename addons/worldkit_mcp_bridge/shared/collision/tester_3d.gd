@tool
extends "tester.gd"
## Has the project's own physics engine test 3D shapes, in a space that holds one at a time and
## is never stepped. So the answers are those that the game gets, and its world is not touched.

## Rays along a shared edge can slip between two triangles, so a miss is tried again beside it.
const NUDGE := Vector3(0.0003, 0.0002, 0.0007)
## Along no axis, so that it meets no edges.
const ASLANT := Vector3(0.137, 0.981, 0.139)
const MAX_WALLS := 64

var _space := PhysicsServer3D.space_create()
var _body := PhysicsServer3D.body_create()
var _state := PhysicsServer3D.space_get_direct_state(_space)
var _held: _Solid


func _init() -> void:
	hair = 0.002
	touch = 0.01
	PhysicsServer3D.body_set_mode(_body, PhysicsServer3D.BODY_MODE_STATIC)
	PhysicsServer3D.body_set_space(_body, _space)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		PhysicsServer3D.free_rid(_body)
		PhysicsServer3D.free_rid(_space)


func cast(solid: _Solid, from: Vector3, to: Vector3) -> _Hit:
	var met := _first(solid, from, to)
	var aside := Vector3.ZERO
	if met.is_empty() and (solid.is_concave() or solid.shape is Mesh):
		aside = NUDGE.slide(from.direction_to(to))
		met = _first(solid, from + aside, to + aside)
	if met.is_empty():
		return null
	var position: Vector3 = met.position
	var hit := _Hit.new(solid, position - aside)
	hit.normal = met.normal
	return hit


func contains(solid: _Solid, point: Vector3) -> bool:
	if solid.shape is Mesh or solid.shape is HeightMapShape3D or not solid.box.has_point(point):
		return false
	if solid.shape is ConcavePolygonShape3D:
		return _is_walled_in(solid, point, ASLANT) and _is_walled_in(solid, point, -ASLANT)
	_hold(solid)
	var query := PhysicsPointQueryParameters3D.new()
	query.position = point
	return not _state.intersect_point(query, 1).is_empty()


func contact(solid: _Solid, other: _Solid, margin: float) -> _Hit:
	if solid.shape is Mesh or (solid.is_concave() and other.is_concave()):
		return null
	var moving := solid if other.is_concave() else other
	_hold(other if other.is_concave() else solid)
	var query := PhysicsShapeQueryParameters3D.new()
	query.shape = moving.shape
	query.transform = moving.transform
	query.margin = margin
	var points := _state.collide_shape(query, 1)
	return _Hit.new(solid, points[0 if moving == solid else 1]) if points else null


func is_on_way(solid: _Solid, moving: _Solid, motion: Vector3, margin: float) -> bool:
	_hold(solid)
	var query := PhysicsShapeQueryParameters3D.new()
	query.shape = moving.shape
	query.transform = moving.transform
	query.motion = motion
	query.margin = margin
	return _state.cast_motion(query)[0] < 1


func _first(solid: _Solid, from: Vector3, to: Vector3) -> Dictionary:
	if solid.shape is not Mesh:
		_hold(solid)
		var query := PhysicsRayQueryParameters3D.create(from, to)
		query.hit_back_faces = hits_back_faces
		return _state.intersect_ray(query)
	var triangles := (solid.shape as Mesh).generate_triangle_mesh()
	var inverse := solid.transform.affine_inverse()
	var met := (
		{} if triangles == null else triangles.intersect_segment(inverse * from, inverse * to)
	)
	if met:
		var normal: Vector3 = inverse.basis.transposed() * met.normal
		met = {"position": solid.transform * met.position, "normal": normal.normalized()}
	return met


# A triangle mesh has no inside for physics. A point is in one if more faces look outward than
# inward between it and the open.
func _is_walled_in(solid: _Solid, point: Vector3, direction: Vector3) -> bool:
	var outside := point + direction * (solid.box.size.length() + 1)
	_hold(solid)
	return _count_fronts(outside, point) > _count_fronts(point, outside)


func _count_fronts(from: Vector3, to: Vector3) -> int:
	var query := PhysicsRayQueryParameters3D.create(from, to)
	query.hit_back_faces = false
	for count in MAX_WALLS:
		var met := _state.intersect_ray(query)
		if met.is_empty():
			return count
		var position: Vector3 = met.position
		if position.distance_to(to) <= hair:
			return count + 1
		query.from = position.move_toward(to, hair)
	return MAX_WALLS


func _hold(solid: _Solid) -> void:
	if solid != _held:
		PhysicsServer3D.body_clear_shapes(_body)
		PhysicsServer3D.body_set_state(
			_body, PhysicsServer3D.BODY_STATE_TRANSFORM, Transform3D.IDENTITY
		)
		PhysicsServer3D.body_add_shape(_body, solid.shape.get_rid())
		# Godot Physics takes a new shape in at its next step, or when the body is moved.
		PhysicsServer3D.body_set_state(_body, PhysicsServer3D.BODY_STATE_TRANSFORM, solid.transform)
		_held = solid
