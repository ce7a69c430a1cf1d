@tool
extends RefCounted
## The place and the lens of a 3D picture's camera.

const Boxes := preload("../boxes.gd")
const _View := preload("../../generated/types/enums.gd")._View

const FIELD_OF_VIEW := 35.0
const MARGIN := 1.08
## The size that is assumed of a thing with none.
const SMALLEST := 0.001
const NARROWEST := 0.75
const WIDEST := 2.0
## From the middle of the node towards the camera.
const DIRECTIONS: Dictionary[_View, Vector3] = {
	_View.ANGLED: Vector3(0.6, 0.55, 1),
	_View.FRONT: Vector3.BACK,
	_View.SIDE: Vector3.RIGHT,
	_View.TOP: Vector3.UP,
}

var eye: Transform3D
## The point in the middle of the picture.
var focus: Vector3
## The picture's width over its height.
var aspect := 4.0 / 3
## Vertical, in degrees. Zero for a view without perspective, which is [member height] high.
var fov := FIELD_OF_VIEW
var height := 0.0
var near: float
var far: float


static func direction_of(view: _View) -> Vector3:
	return DIRECTIONS.get(view, DIRECTIONS[_View.ANGLED])


static func facing(direction: Vector3) -> Basis:
	var is_upright := direction.normalized().cross(Vector3.UP).is_zero_approx()
	return Basis.looking_at(direction.normalized(), Vector3.FORWARD if is_upright else Vector3.UP)


static func projection_of(camera: Camera3D, shape: float) -> Projection:
	var flips := camera.keep_aspect == Camera3D.KEEP_WIDTH
	match camera.projection:
		Camera3D.PROJECTION_ORTHOGONAL:
			return Projection.create_orthogonal_aspect(
				camera.size, shape, camera.near, camera.far, flips
			)
		Camera3D.PROJECTION_FRUSTUM:
			return Projection.create_frustum_aspect(
				camera.size, shape, camera.frustum_offset, camera.near, camera.far, flips
			)
	return Projection.create_perspective(camera.fov, shape, camera.near, camera.far, flips)


## Comes as close to [param points] as leaves them all in the picture, whose shape follows theirs.
## With [param cuts_front], what lies between the camera and them is left out.
func fit(points: PackedVector3Array, view: _View, cuts_front: bool) -> void:
	var basis := facing(-direction_of(view))
	var seen := Transform3D(basis.inverse()) * points
	var box := Boxes.around(seen)
	var span := maxf(box.size.length(), SMALLEST)
	var place := Vector3(box.get_center().x, box.get_center().y, box.end.z + span)
	aspect = _shape_of(box.size.x, box.size.y)
	if view == _View.ANGLED:
		place = _nearest_place(seen)
		place.z = maxf(place.z, box.end.z + span / 10)
	else:
		fov = 0
		height = maxf(maxf(box.size.y, box.size.x / aspect), span / 100) * MARGIN
	eye = Transform3D(basis, basis * place)
	focus = basis * Vector3(place.x, place.y, box.get_center().z)
	var clearance := place.z - box.end.z
	near = maxf(clearance - span / 4 if cuts_front else 0.0, clearance / 20)
	far = clearance + span * 50


## Puts the camera where a client wants it. [param reach] is the size of what there is to see.
func put(position: Vector3, target: Vector3, reach: float) -> void:
	var distance := position.distance_to(target)
	eye = Transform3D(facing(target - position), position)
	focus = target
	aspect = 4.0 / 3
	near = distance / 100
	far = maxf(distance * 100, distance + reach * 2)


func projection() -> Projection:
	if fov == 0:
		return Projection.create_orthogonal_aspect(height, aspect, near, far)
	return Projection.create_perspective(fov, aspect, near, far)


func apply_to(camera: RID) -> void:
	RenderingServer.camera_set_transform(camera, eye)
	if fov == 0:
		RenderingServer.camera_set_orthogonal(camera, height, near, far)
	else:
		RenderingServer.camera_set_perspective(camera, fov, near, far)


static func _shape_of(width: float, tallness: float) -> float:
	return clampf(width / tallness, NARROWEST, WIDEST) if tallness > 0 else WIDEST


# A point is inside the picture's right edge if x + slope * z is at most the camera's, and likewise
# for the other edges. So the boxes around the sheared points give the camera's place.
func _nearest_place(seen: PackedVector3Array) -> Vector3:
	const ROUNDS := 3
	var place := Vector3.ZERO
	for index in ROUNDS:
		var slope := Vector2(aspect, 1) * tan(deg_to_rad(fov / 2)) / MARGIN
		var high := Boxes.point_2d(Boxes.around(_shear(slope) * seen).end)
		var low := Boxes.point_2d(Boxes.around(_shear(-slope) * seen).position)
		var distances := (high - low) / 2 / slope
		place = Boxes.point_3d((high + low) / 2) + Vector3.BACK * maxf(distances.x, distances.y)
		if index < ROUNDS - 1:
			var depth := Boxes.around(seen).get_center().z
			var extent := (distances - Vector2.ONE * depth) * slope
			aspect = _shape_of(extent.x, extent.y)
	return place


static func _shear(slope: Vector2) -> Transform3D:
	return Transform3D(Vector3.RIGHT, Vector3.UP, Vector3(slope.x, slope.y, 1), Vector3.ZERO)
