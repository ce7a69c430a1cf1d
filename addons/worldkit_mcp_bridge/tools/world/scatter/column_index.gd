@tool
extends RefCounted
## Sorts very many boxes into upright columns, to find quickly the few that may lie above or below
## a point.

const MAX_DIVISIONS := 256

var _corner: Vector3
var _scale: Vector3
var _boxes_by_column: Dictionary[Vector2i, Array] = {}


func _init(boxes: Array[AABB]) -> void:
	var all := boxes[0] if boxes else AABB()
	for box in boxes:
		all = all.merge(box)
	_corner = all.position
	_scale = Vector3.ONE * minf(sqrt(boxes.size()), MAX_DIVISIONS) / all.size.maxf(0.001)
	for index in boxes.size():
		var first := _column(boxes[index].position)
		var last := _column(boxes[index].end)
		for x in range(first.x, last.x + 1):
			for z in range(first.y, last.y + 1):
				var column: Array = _boxes_by_column.get_or_add(Vector2i(x, z), [])
				column.append(index)


## The indices of the boxes in the point's column, in rising order.
func at(point: Vector3) -> Array:
	return _boxes_by_column.get(_column(point), [])


func _column(point: Vector3) -> Vector2i:
	var scaled := (point - _corner) * _scale
	return Vector2i(floori(scaled.x), floori(scaled.z))
