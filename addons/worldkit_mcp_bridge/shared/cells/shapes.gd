@tool
extends RefCounted
## The cells of a stroke's shape.


## How many cells [method cells] gives at most, without making them.
static func count(shape: String, points: Array[Vector3i], row_step: Vector3i) -> int:
	if shape == "cells":
		return points.size()
	if shape == "line":
		var total := 1
		for index in range(1, points.size()):
			total += _steps(points[index - 1], points[index])
		return total
	var size := (points[1] - points[0]).abs() + Vector3i.ONE
	var inner := (size - 2 * (Vector3i.RIGHT + row_step)).maxi(0)
	return size.x * size.y * size.z - (inner.x * inner.y * inner.z if shape == "outline" else 0)


static func cells(shape: String, points: Array[Vector3i], row_step: Vector3i) -> Array[Vector3i]:
	match shape:
		"line":
			return _line(points)
		"rect":
			return box(points[0].min(points[1]), points[0].max(points[1]))
		"outline":
			return _outline(points[0].min(points[1]), points[0].max(points[1]), row_step)
	return points


## In the order of a map: x runs fastest, then z, then y.
static func box(low: Vector3i, high: Vector3i) -> Array[Vector3i]:
	var found: Array[Vector3i] = []
	for y in range(low.y, high.y + 1):
		for z in range(low.z, high.z + 1):
			for x in range(low.x, high.x + 1):
				found.append(Vector3i(x, y, z))
	return found


static func _outline(low: Vector3i, high: Vector3i, row_step: Vector3i) -> Array[Vector3i]:
	var rows := (high - low) * row_step
	var found := box(low, high - rows)
	if rows != Vector3i.ZERO:
		found.append_array(box(low + rows, high))
	var first := low + row_step
	var last := high - row_step
	found.append_array(box(first, Vector3i(low.x, last.y, last.z)))
	if high.x != low.x:
		found.append_array(box(Vector3i(high.x, first.y, first.z), last))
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
