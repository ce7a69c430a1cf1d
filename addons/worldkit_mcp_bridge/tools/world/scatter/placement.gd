@tool
extends "../../scene_edit.gd"
## Works out where godot_scatter_nodes puts its instances, as global transforms called places. They
## depend only on the arguments and the ground, so the same seed gives the same result.

const Boxes := preload("../../../shared/boxes.gd")
const _Ground := preload("../../../shared/space/ground.gd")
const _Landing := preload("../../../generated/types/landing.gd")
const NodeLookup := preload("../../../core/node_lookup.gd")
const _Page := preload("../../../core/page.gd")
const _ScatterNodes := preload("../../../generated/tools/scatter_nodes.gd")

## Random points are drawn until enough of them land and keep their distance.
const TRIES_PER_PLACE := 30
const MIN_TRIES := 5000
const MAX_TRIES := 150_000
const LANDING_BYTES := 6000
const LISTED_GROUNDS := 24

var _args: _ScatterNodes._Args
var _is_3d: bool
var _most: int
var _count: int
var _ground: _Ground
## Where the places met the ground, before they were lifted.
var _points := PackedVector3Array()
var _random := RandomNumberGenerator.new()
## The random points so far, in cubes of twice the spacing, so that only eight can hold neighbours.
var _taken: Dictionary[Vector3, Array] = {}


## [param most] is the limit on the number of places.
func _init(args: _ScatterNodes._Args, request: _Request, is_3d: bool, most: int) -> void:
	super(request)
	_args = args
	_is_3d = is_3d
	_most = most
	_count = args.count
	_random.seed = args.seed


func transforms() -> Array[Transform3D]:
	var places: Array[Transform3D] = []
	var max_scale := _args.max_scale if _args.has_max_scale else maxf(_args.min_scale, 1)
	var min_scale := _args.min_scale if _args.has_min_scale else minf(max_scale, 1)
	if min_scale > max_scale:
		_refuse("min_scale is above max_scale. Swap them.")
	if _check_count(_count) and _find_ground():
		places = _lay_out()
	var lift := (Vector3.UP if _is_3d else Vector3.DOWN) * _args.lift
	var max_turn := deg_to_rad(_args.max_turn)
	for index in places.size():
		_points.append(places[index].origin)
		var basis := places[index].basis if _args.align else Basis.IDENTITY
		var turn := _random.randf_range(-max_turn, max_turn)
		basis *= Basis(Vector3.UP if _is_3d else Vector3.BACK, turn)
		basis *= _random.randf_range(min_scale, max_scale)
		places[index] = Transform3D(basis, places[index].origin + lift)
	return places


## Says where the places landed, and on what.
func report(result: _ScatterNodes._Result) -> void:
	if _ground == null:
		return
	var landings: Array[_Landing] = []
	var page := _Page.new(_points.size(), LANDING_BYTES).into(landings)
	for point in _points:
		if not page.add(_ground.describe(_request.root, point)):
			_request.warn("landed has the first %d of %d." % [landings.size(), _points.size()])
			break
	result.landed = landings
	var counts: Dictionary[Node, int] = {}
	for point in _points:
		var node := _ground.node_under(point)
		counts[node] = counts.get(node, 0) + 1
	var nodes := counts.keys()
	nodes.sort_custom(func(a: Node, b: Node) -> bool: return counts[a] > counts[b])
	var by_path := {}
	for node: Node in nodes.slice(0, LISTED_GROUNDS):
		by_path[NodeLookup.path_of(_request.root, node)] = counts[node]
	result.landed_on = by_path
	if nodes.size() > LISTED_GROUNDS:
		_request.warn("landed_on has %d of %d nodes." % [LISTED_GROUNDS, nodes.size()])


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
			var height := _ground.top if _ground else 0.0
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
	for _try in clampi(_count * TRIES_PER_PLACE, MIN_TRIES, MAX_TRIES):
		var share := Vector3(_random.randf(), _random.randf(), _random.randf())
		for place in _land([Transform3D(Basis.IDENTITY, area.position + area.size * share)]):
			if is_zero_approx(_args.spacing) or _take(place.origin):
				places.append(place)
		if places.size() == _count:
			return places
	var text := "Only %d of %d instances found a place. Lower count or spacing, or give an area"
	_refuse(text % [places.size(), _count] + (" above the ground." if _ground else " with room."))
	return []


# False, and the point is not taken, if an earlier one is too near.
func _take(point: Vector3) -> bool:
	var side := 2 * _args.spacing
	var low := ((point - Vector3.ONE * _args.spacing) / side).floor()
	for corner in 8:
		var cube := low + Vector3(corner & 1, corner >> 1 & 1, corner >> 2)
		for other: Vector3 in _taken.get(cube, []):
			if point.distance_to(other) < _args.spacing:
				return false
	var own_cube: Array = _taken.get_or_add((point / side).floor(), [])
	own_cube.append(point)
	return true


# The centres of cells of the spacing, or else of cells that are as square as the count allows.
func _on_grid(area: AABB) -> Array[Transform3D]:
	var row_axis := Vector3.AXIS_Z if _is_3d else Vector3.AXIS_Y
	var size := Vector2(area.size.x, area.size[row_axis])
	var cells := Vector2(_count, 1)
	if _args.spacing > 0:
		cells = (size / _args.spacing + Vector2(0.001, 0.001)).floor().maxf(1)
	elif size.y > 0:
		cells.x = clampf(roundf(sqrt(_count * size.x / size.y)), 1, _count)
		cells.y = ceilf(_count / cells.x)
	if not _fit_count(cells.x * cells.y):
		return []
	var step := size.minf(_args.spacing) if _args.spacing > 0 else size / cells
	var places: Array[Transform3D] = []
	for index in _count:
		var point := area.position
		point.x += (fmod(index, cells.x) + 0.5) * step.x
		point[row_axis] += (floorf(index / cells.x) + 0.5) * step.y
		places.append(Transform3D(Basis.IDENTITY, point))
	return places


# Each place faces along the path: by +X in 2D, and by -Z in 3D.
func _along_path() -> Array[Transform3D]:
	var path := _node_of(_args.along, ["Path3D" if _is_3d else "Path2D"], "along")
	if path == null:
		return []
	var line := _global_points(path)
	var distances := PackedFloat64Array([0.0])
	for index in range(1, line.size()):
		distances.append(distances[-1] + line[index - 1].distance_to(line[index]))
	var length := distances[-1]
	if length == 0:
		_refuse("The curve of %s has no length. Give it two points or more." % path.name)
		return []
	# The end of a closed path is its start, which must not be used twice.
	var is_closed := line[0].is_equal_approx(line[-1])
	var gaps := maxi(_count - int(not is_closed), 1)
	var step := _args.spacing if _args.spacing > 0 else length / gaps
	if not _fit_count(maxf(floorf(length / step + 0.001) + int(not is_closed), 1)):
		return []
	var places: Array[Transform3D] = []
	for index in _count:
		var distance := minf(index * step, length)
		var end := clampi(distances.bsearch(distance, index > 0), 1, line.size() - 1)
		var ahead := line[end - 1].direction_to(line[end])
		var facing := Basis(Vector3.BACK, atan2(ahead.y, ahead.x))
		if _is_3d:
			facing = Basis(Vector3.UP, atan2(-ahead.x, -ahead.z))
		places.append(Transform3D(facing, line[end - 1] + ahead * (distance - distances[end - 1])))
	return places


# Checks the count against the number of places that there are. With no count, all are used.
func _fit_count(room: float) -> bool:
	if _count > room:
		_refuse("Only %d instances fit at this spacing. Lower count or spacing." % room)
	elif _count == 0 and _check_count(room):
		_count = int(room)
	return not _request.failed


func _land(places: Array[Transform3D]) -> Array[Transform3D]:
	return places if _ground == null else _ground.land(places)


func _check_count(count: float) -> bool:
	if count > _most:
		var text := "That is %.0f instances, and one call places at most %d of this scene."
		var next := " Split the work." if _args.multimesh else " Try multimesh."
		_request.fail(Codes.TOO_LARGE, text % [count, _most] + next)
	return not _request.failed


static func _global_points(path: Node) -> PackedVector3Array:
	var points := PackedVector3Array()
	if path is Path3D and (path as Path3D).curve:
		points = (path as Path3D).curve.get_baked_points()
	elif path is Path2D and (path as Path2D).curve:
		for point in (path as Path2D).curve.get_baked_points():
			points.append(Boxes.point_3d(point))
	return Boxes.global(path) * points
