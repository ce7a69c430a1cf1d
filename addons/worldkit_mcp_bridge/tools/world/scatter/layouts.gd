@tool
extends RefCounted
## Lays out global transforms on a grid or along a path. 2D lies in the plane z = 0.

const Boxes := preload("../../../shared/boxes.gd")


## How many columns and rows [param area] is cut into: cells of [param spacing] if that is given,
## or else [param count] cells that are as square as they can be.
static func grid_size(area: AABB, row_axis: int, count: int, spacing: float) -> Vector2:
	var size := Vector2(area.size.x, area.size[row_axis])
	if spacing > 0:
		return (size / spacing + Vector2(0.001, 0.001)).floor().maxf(1)
	var columns := float(count)
	if size.y > 0:
		columns = clampf(roundf(sqrt(count * size.x / size.y)), 1, count)
	return Vector2(columns, ceilf(count / columns))


## The centres of the first [param count] cells.
static func grid(area: AABB, row_axis: int, count: int, spacing: float) -> Array[Transform3D]:
	var cells := grid_size(area, row_axis, count, spacing)
	var size := Vector2(area.size.x, area.size[row_axis])
	var step := size / cells if spacing == 0 else size.minf(spacing)
	var places: Array[Transform3D] = []
	for index in count:
		var offset := (Vector2(fmod(index, cells.x), floorf(index / cells.x)) + Vector2.ONE / 2)
		var point := area.position
		point.x += offset.x * step.x
		point[row_axis] += offset.y * step.y
		places.append(Transform3D(Basis.IDENTITY, point))
	return places


## The global points of a Path2D or Path3D.
static func polyline(path: Node) -> PackedVector3Array:
	var points := PackedVector3Array()
	if path is Path3D and (path as Path3D).curve:
		points = (path as Path3D).curve.get_baked_points()
	elif path is Path2D and (path as Path2D).curve:
		for point in (path as Path2D).curve.get_baked_points():
			points.append(Boxes.point_3d(point))
	return Boxes.global(path) * points


## The distance along the line to each of its points.
static func distances(line: PackedVector3Array) -> PackedFloat64Array:
	var found := PackedFloat64Array([0.0])
	for index in range(1, line.size()):
		found.append(found[-1] + line[index - 1].distance_to(line[index]))
	return found


## Places [param step] apart from the line's start, each facing along it: by +X in 2D, -Z in 3D.
static func along(
	line: PackedVector3Array, count: int, step: float, is_3d: bool
) -> Array[Transform3D]:
	var marks := distances(line)
	var places: Array[Transform3D] = []
	for index in count:
		var distance := minf(index * step, marks[-1])
		var end := clampi(marks.bsearch(distance, index > 0), 1, line.size() - 1)
		var ahead := line[end - 1].direction_to(line[end])
		var facing := Basis(Vector3.BACK, atan2(ahead.y, ahead.x))
		if is_3d:
			facing = Basis(Vector3.UP, atan2(-ahead.x, -ahead.z))
		places.append(Transform3D(facing, line[end - 1] + ahead * (distance - marks[end - 1])))
	return places
