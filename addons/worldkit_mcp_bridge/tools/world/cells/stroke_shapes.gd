@tool
extends RefCounted
## Lists the cells that a stroke covers: single cells, a line, a rectangle or its outline.

const _Grid := preload("../../../shared/cells/grid.gd")
const _PaintCells := preload("../../../generated/tools/paint_cells.gd")

const _Shape := _PaintCells._Shape


## How many cells [method cells] gives at most, without making them.
static func count(shape: _Shape, points: Array[Vector3i], row_step: Vector3i) -> int:
	if shape == _Shape.CELLS:
		return points.size()
	if shape == _Shape.LINE:
		var total := 1
		for index in range(1, points.size()):
			total += _steps(points[index - 1], points[index])
		return total
	var size := (points[1] - points[0]).abs() + Vector3i.ONE
	var inner := (size - 2 * (Vector3i.RIGHT + row_step)).maxi(0)
	var hollow := inner.x * inner.y * inner.z if shape == _Shape.OUTLINE else 0
	return size.x * size.y * size.z - hollow


static func cells(shape: _Shape, points: Array[Vector3i], row_step: Vector3i) -> Array[Vector3i]:
	match shape:
		_Shape.LINE:
			return _line(points)
		_Shape.RECT:
			return _Grid.cells_in(points[0].min(points[1]), points[0].max(points[1]))
		_Shape.OUTLINE:
			return _outline(points[0].min(points[1]), points[0].max(points[1]), row_step)
	return points


static func _outline(low: Vector3i, high: Vector3i, row_step: Vector3i) -> Array[Vector3i]:
	var rows := (high - low) * row_step
	var found := _Grid.cells_in(low, high - rows)
	if rows != Vector3i.ZERO:
		found.append_array(_Grid.cells_in(low + rows, high))
	var first := low + row_step
	var last := high - row_step
	found.append_array(_Grid.cells_in(first, Vector3i(low.x, last.y, last.z)))
	if high.x != low.x:
		found.append_array(_Grid.cells_in(Vector3i(high.x, first.y, first.z), last))
	return found


static func _line(points: Array[Vector3i]) -> Array[Vector3i]:
	var found: Array[Vector3i] = [points[0]]
	for index in range(1, points.size()):
		var from := points[index - 1]
		var span := Vector3(points[index] - from)
		var steps := _steps(from, points[index])
		for step in range(1, steps + 1):
			found.append(from + Vector3i((span * step / steps).round()))
	return found


static func _steps(from: Vector3i, to: Vector3i) -> int:
	var span := (to - from).abs()
	return span[span.max_axis_index()]
