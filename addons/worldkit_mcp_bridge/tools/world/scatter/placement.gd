@tool
extends "../../scene_edit.gd"
## Works out where godot_scatter_nodes puts its instances, as global transforms called places. They
## depend only on the arguments and the ground, so the same seed gives the same result.

const Boxes := preload("../../../shared/boxes.gd")
const _Ground := preload("ground.gd")
const Layouts := preload("layouts.gd")
const _ScatterNodes := preload("../../../generated/tools/scatter_nodes.gd")
const Spacer := preload("spacer.gd")

## Random points are drawn until enough of them land and keep their distance.
const TRIES_PER_PLACE := 30
const MIN_TRIES := 5000
const MAX_TRIES := 150_000

var _args: _ScatterNodes._Args
var _is_3d: bool
var _most: int
var _count: int
var _up: Vector3
var _ground: _Ground
var _random := RandomNumberGenerator.new()


## [param most] is the limit on the number of places.
func _init(args: _ScatterNodes._Args, request: _Request, is_3d: bool, most: int) -> void:
	super(request)
	_args = args
	_is_3d = is_3d
	_most = most
	_count = args.count
	_up = Vector3.UP if is_3d else Vector3.DOWN
	_random.seed = args.seed


func transforms() -> Array[Transform3D]:
	var places: Array[Transform3D] = []
	var min_scale := _args.min_scale if _args.has_min_scale else 1.0
	var max_scale := _args.max_scale if _args.has_max_scale else maxf(min_scale, 1)
	if not _args.has_min_scale:
		min_scale = minf(max_scale, 1)
	if min_scale > max_scale:
		_refuse("min_scale is above max_scale. Swap them.")
	if _check_count(_count) and _find_ground():
		places = _lay_out()
	var max_turn := deg_to_rad(_args.max_turn)
	for index in places.size():
		var basis := places[index].basis if _args.align else Basis.IDENTITY
		var turn := _random.randf_range(-max_turn, max_turn)
		basis *= Basis(Vector3.UP if _is_3d else Vector3.BACK, turn)
		basis *= _random.randf_range(min_scale, max_scale)
		places[index] = Transform3D(basis, places[index].origin + _up * _args.lift)
	return places


func _find_ground() -> bool:
	var top := _request.node_at(_args.drop_onto) if _args.has_drop_onto else null
	if top != null:
		_ground = _Ground.new(top, _is_3d)
		if _ground.is_empty():
			var text := "%s has no %s surface. Name a branch with tiles, meshes or shapes."
			_refuse(text % [_args.drop_onto, "3D" if _is_3d else "2D"])
	return not _request.failed


func _lay_out() -> Array[Transform3D]:
	var has_area := _is_given(_args.area)
	var is_random := has_area and not _args.grid
	if has_area == _args.has_along:
		_refuse("Give exactly one of area and along.")
	elif _count == 0 and (is_random or _args.spacing == 0):
		_refuse("Give count. On a grid or a path, spacing alone will do.")
	var area := _area() if has_area else AABB()
	if _request.failed:
		return []
	if is_random:
		return _at_random(area)
	var places := _on_grid(area) if has_area else _along_path()
	var landed := _land(places)
	if landed.is_empty():
		_refuse("Nothing lands: no surface is below those places. Start above the ground.")
	elif landed.size() < places.size():
		var text := "%d place(s) have no surface below them, and stay empty."
		_request.warn(text % (places.size() - landed.size()))
	return landed


# With drop_onto, only the area's top counts, since instances fall from there. A 3D area that is
# given as a rectangle lies as high as the ground's highest point.
func _area() -> AABB:
	var as_rect := _Reply.new()
	var decoded: Variant = _decode(_args.area, "Rect2", "area", as_rect)
	var area: AABB
	if not as_rect.failed:
		var rect: Rect2 = decoded
		area = Boxes.box_of(rect)
		if _is_3d:
			var height := _ground.top() if _ground else 0.0
			var corner := Vector3(rect.position.x, height, rect.position.y)
			area = AABB(corner, Vector3(rect.size.x, 0, rect.size.y))
	elif _is_3d:
		decoded = _decode(_args.area, "AABB", "area")
		area = AABB() if decoded == null else decoded
	else:
		_request.fail(as_rect.code, as_rect.message)
	if not area.is_finite() or area.size != area.size.abs():
		_refuse("area is a position and a size, which must be finite and not negative.")
	if _ground != null:
		area.position.y = area.end.y if _is_3d else area.position.y
		area.size.y = 0
	return area


func _at_random(area: AABB) -> Array[Transform3D]:
	var places: Array[Transform3D] = []
	var spacer := Spacer.new(_args.spacing)
	for _try in clampi(_count * TRIES_PER_PLACE, MIN_TRIES, MAX_TRIES):
		var share := Vector3(_random.randf(), _random.randf(), _random.randf())
		for place in _land([Transform3D(Basis.IDENTITY, area.position + area.size * share)]):
			if spacer.add_if_clear(place.origin):
				places.append(place)
		if places.size() == _count:
			return places
	var text := "Only %d of %d instances found a place. Lower count or spacing, or give an area"
	_refuse(text % [places.size(), _count] + (" above the ground." if _ground else " with room."))
	return []


func _on_grid(area: AABB) -> Array[Transform3D]:
	var row_axis := Vector3.AXIS_Z if _is_3d else Vector3.AXIS_Y
	var cells := Layouts.grid_size(area, row_axis, _count, _args.spacing)
	if not _fit_count(cells.x * cells.y):
		return []
	return Layouts.grid(area, row_axis, _count, _args.spacing)


func _along_path() -> Array[Transform3D]:
	var path := _node_of(_args.along, ["Path3D" if _is_3d else "Path2D"], "along")
	if path == null:
		return []
	var line := Layouts.polyline(path)
	var length := Layouts.distances(line)[-1]
	if length == 0:
		_refuse("The curve of %s has no length. Give it two points or more." % path.name)
		return []
	# The end of a closed path is its start, which must not be used twice.
	var is_closed := line[0].is_equal_approx(line[-1])
	var gaps := maxi(_count - int(not is_closed), 1)
	var step := _args.spacing if _args.spacing > 0 else length / gaps
	if not _fit_count(maxf(floorf(length / step + 0.001) + int(not is_closed), 1)):
		return []
	return Layouts.along(line, _count, step, _is_3d)


# Checks the count against the number of places that there are. With no count, all are used.
func _fit_count(room: float) -> bool:
	if _count > room:
		_refuse("Only %d instances fit at this spacing. Lower count or spacing." % room)
	elif _count == 0 and _check_count(room):
		_count = int(room)
	return not _request.failed


# Drops places onto the ground, and leaves out those that miss it.
func _land(places: Array[Transform3D]) -> Array[Transform3D]:
	if _ground == null:
		return places
	var landed: Array[Transform3D] = []
	for place in places:
		var hit := _ground.drop(place.origin)
		if hit != null:
			var tilt := Basis(Quaternion(_up, hit.normal))
			landed.append(Transform3D(tilt * place.basis, hit.position))
	return landed


func _check_count(count: float) -> bool:
	if count > _most:
		var text := "That is %.0f instances, and one call places at most %d of this scene."
		var next := " Split the work." if _args.multimesh else " Try multimesh."
		_request.fail(Codes.TOO_LARGE, text % [count, _most] + next)
	return not _request.failed
