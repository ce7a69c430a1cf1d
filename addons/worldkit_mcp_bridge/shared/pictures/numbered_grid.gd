@tool
extends RefCounted
## Lines over an image or a 2D scene, with numbers along the top and the left.

const _Drawing := preload("parts/drawing.gd")

const LINE := Color(1, 0.2, 1, 0.8)
const FAINT_LINE := Color(1, 1, 1, 0.25)
const NUMBER := Color(1, 0.9, 0.4)
## Pixels of the picture between two lines, and between two numbers along each axis.
const LINE_ROOM := 6.0
const NUMBER_ROOM: Array[float] = [36.0, 20.0]

var cell: Vector2
var gap := Vector2.ZERO
var margin := Vector2.ZERO
## The numbers count pixels at the lines, and not the cells between them.
var is_ruler := false
var has_lines := true
## Where this is not zero, the numbers stand so far outside the grid.
var inset := Vector2.ZERO


## From the argument `grid`; null if that asks for none.
static func from_numbers(numbers: PackedInt64Array) -> RefCounted:
	var all := numbers.duplicate()
	all.resize(4)
	if all[0] == 0:
		return null
	var grid := new(Vector2(all[0], all[1] if all[1] > 0 else all[0]))
	grid.gap = Vector2.ONE * all[2]
	grid.margin = Vector2.ONE * all[3]
	return grid


func _init(cell_size := Vector2.ONE) -> void:
	cell = cell_size


## The whole cells that an image of [param size] has.
func counts(size: Vector2) -> Vector2i:
	return Vector2i(((size - margin + gap) / (cell + gap)).floor()).maxi(0)


## [param area] is what [param place] of the drawing shows.
func draw(drawing: _Drawing, area: Rect2, place: Rect2) -> void:
	for axis in 2:
		_draw_axis(drawing, axis, area, place)


## Gives each whole cell of an image its frame number, where that leaves room to see the cell.
func number_cells(drawing: _Drawing, size: Vector2, area: Rect2, place: Rect2) -> void:
	var count := counts(size)
	var scale := place.size / area.size
	var room := _Drawing.label_size(str(count.x * count.y)) * Vector2(1.5, 2.5)
	if cell.x * scale.x < room.x or cell.y * scale.y < room.y:
		return
	var first := Vector2i(((area.position - margin) / (cell + gap)).ceil()).maxi(0)
	var end := Vector2i(((area.end - margin) / (cell + gap)).ceil()).min(count)
	for y in range(first.y, end.y):
		for x in range(first.x, end.x):
			var corner := margin + Vector2(x, y) * (cell + gap)
			var at := place.position + (corner - area.position) * scale
			drawing.label(str(y * count.x + x), at + Vector2.ONE)


func _draw_axis(drawing: _Drawing, axis: int, area: Rect2, place: Rect2) -> void:
	var scale := place.size[axis] / area.size[axis]
	var pitch := cell[axis] + gap[axis]
	var room := NUMBER_ROOM[0 if is_ruler else axis]
	var number_step := nearest_po2(ceili(room / (pitch * scale)))
	var line_step := number_step if is_ruler else nearest_po2(ceili(LINE_ROOM / (pitch * scale)))
	var first := floori((area.position[axis] - margin[axis]) / pitch / line_step) * line_step
	var end := ceili((area.end[axis] - margin[axis]) / pitch)
	for index in range(first, end, line_step):
		var start := margin[axis] + index * pitch - area.position[axis]
		var at := place.position[axis] + start * scale
		_draw_line(drawing, axis, at, place)
		if gap[axis] > 0 and line_step == 1:
			_draw_line(drawing, axis, at + cell[axis] * scale, place)
		if index % number_step == 0:
			var text := str(index)
			var extent := _Drawing.label_size(text)[axis]
			var corner := place.position - inset
			corner[axis] = at if is_ruler else at + (cell[axis] * scale - extent) / 2
			var middle := corner[axis] + extent / 2
			if middle >= place.position[axis] and middle <= place.end[axis]:
				drawing.label(text, corner, NUMBER)


func _draw_line(drawing: _Drawing, axis: int, at: float, place: Rect2) -> void:
	if has_lines and at >= place.position[axis] and at < place.end[axis]:
		var rect := place
		rect.position[axis] = floorf(at)
		rect.size[axis] = 1
		drawing.fill(rect, FAINT_LINE if is_ruler else LINE)
