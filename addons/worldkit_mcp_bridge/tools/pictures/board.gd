@tool
extends RefCounted
## Lays out panels with captions in rows, all at the largest scale at which they fit one picture.

const Codes := preload("../../generated/codes.gd")
const _Drawing := preload("../../shared/pictures/parts/drawing.gd")
const _Panel := preload("../../generated/types/picture_panel.gd")
const _Reply := preload("../../core/reply.gd")
const Wording := preload("../../core/wording.gd")

const GAP := 6
const MAX_CAPTION := 36
const SHRINKING := 0.95
## Past this, panels are enlarged by whole numbers, so that their pixels stay even.
const EVEN_SCALE := 3

## Room to the left of each panel and above it, for numbers.
var inset := Vector2.ZERO
## Where each panel is, once they are laid out.
var places: Array[Rect2] = []
var panels: Array[_Panel] = []

var _longest_side: int
var _reply: _Reply
var _sizes: Array[Vector2] = []
var _caption_sizes: Array[Vector2] = []
var _row_starts: Array[bool] = []


## The width that each of so many panels in one row may have.
static func room_for(columns: int, longest_side: int) -> int:
	return maxi(floori(float(longest_side - GAP) / maxi(columns, 1)) - GAP, 1)


func _init(longest_side: int, reply: _Reply) -> void:
	_longest_side = longest_side
	_reply = reply


func add(caption: String, size: Vector2, starts_row := false) -> void:
	var text := Wording.clipped(caption, MAX_CAPTION)
	panels.append(_Panel.new(text, []))
	_sizes.append(size.maxf(1))
	_caption_sizes.append(_Drawing.label_size(text) if text else Vector2.ZERO)
	_row_starts.append(starts_row)


## A drawing with the captions on it; null if they leave no room.
func lay_out(largest_scale: float) -> _Drawing:
	var largest := 1.0
	for size in _sizes:
		largest = maxf(largest, maxf(size.x, size.y))
	var scale := minf(largest_scale, (_longest_side - 2 * GAP - inset.x) / largest)
	while scale * largest >= 1:
		scale = floorf(scale) if scale > EVEN_SCALE else scale
		var size := _place(scale)
		if maxf(size.x, size.y) <= _longest_side:
			return _start_drawing(size, scale)
		scale *= SHRINKING
	var text := "%d panel(s) with their captions do not fit into size %d. Give a larger size."
	_reply.fail(Codes.TOO_LARGE, text % [panels.size(), _longest_side])
	return null


# Returns the size of the whole.
func _place(scale: float) -> Vector2:
	places.clear()
	var corner := Vector2(GAP, GAP)
	var end := Vector2.ZERO
	for index in _sizes.size():
		var size := (_sizes[index] * scale).round().maxf(1)
		var width := maxf(size.x + inset.x, _caption_sizes[index].x)
		if corner.x > GAP and (_row_starts[index] or corner.x + width + GAP > _longest_side):
			corner = Vector2(GAP, end.y)
		places.append(Rect2(corner + inset + Vector2(0, _caption_sizes[index].y), size))
		corner.x += width + GAP
		end = end.max(Vector2(corner.x, places[-1].end.y + GAP))
	return end


func _start_drawing(size: Vector2, scale: float) -> _Drawing:
	var drawing := _Drawing.new(size, scale >= 1)
	for index in panels.size():
		var rect := Rect2i(places[index])
		panels[index].rect = [rect.position.x, rect.position.y, rect.size.x, rect.size.y]
		if panels[index].caption:
			var corner := places[index].position - inset - Vector2(0, _Drawing.LABEL_HEIGHT)
			drawing.label(panels[index].caption, corner)
	return drawing
