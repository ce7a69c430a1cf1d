@tool
extends RefCounted
## Finds controls that get in each other's way, and tells them from overlays that are meant.

const _Kind := preload("../../generated/tools/get_ui.gd")._Kind
const _Pace := preload("../../core/pace.gd")
const _Piece := preload("piece.gd")
const _Problems := preload("problems.gd")
const _Screen := preload("screen.gd")

const OPAQUE := 0.9
## Of the screen's area, for a backdrop.
const MOST := 0.8
## Of the smaller one's height and width. Less than this is only the margin around letters.
const OVERLAP := 0.25
const OFF_CENTRE := 0.05

var _screen: Rect2
var _problems: _Problems
## All that is on the screen, as it is drawn: from the back to the front.
var _drawn: Array[_Piece] = []
var _opacities: Dictionary[_Piece, float] = {}
var _verdicts: Dictionary[_Piece, bool] = {}


func _init(screen: _Screen, problems: _Problems) -> void:
	_screen = screen.display.screen
	_problems = problems
	for piece in screen.pieces:
		if piece.seen_ink().intersects(_screen) or piece.origin.is_window:
			_drawn.append(piece)
	_drawn.sort_custom(func(a: _Piece, b: _Piece) -> bool: return a.order < b.order)


## Also notes each piece's overlay.
func check(pace: _Pace) -> void:
	var rects: Array[Rect2] = []
	for piece in _drawn:
		rects.append(
			_Piece.EVERYWHERE if piece.origin.is_modal else piece.rect.intersection(piece.clip)
		)
	for index in _drawn.size():
		if pace.is_due() and not await pace.pause():
			return
		var piece := _drawn[index]
		if piece.has_content():
			var ink := piece.seen_ink()
			var in_front: Array[_Piece] = []
			for later in range(index + 1, rects.size()):
				if rects[later].intersects(ink):
					in_front.append(_drawn[later])
			_check_piece(piece, in_front)


# What lies above an overlay is the overlay's business.
func _check_piece(piece: _Piece, in_front: Array[_Piece]) -> void:
	var first := in_front.find_custom(_is_overlay.bind(piece))
	if first >= 0:
		piece.overlay = in_front[first]
		in_front = in_front.slice(0, first).filter(_is_not_part_of.bind(piece.overlay))
	if piece.is_in_world or piece.origin.is_window:
		return
	for other in in_front:
		if other.is_in_world:
			continue
		if _overlap(piece, other):
			var both := piece.seen_ink().intersection(other.seen_ink()).size
			var text := "The two overlap by %d by %d." % [both.x, both.y]
			_problems.add(_Kind.OVERLAP, piece, text, other)
			return
		if _hides(other, piece):
			_problems.add(_Kind.COVERED, piece, "Another control is drawn over it.", other)
			return
		if piece.overlay == null and _takes_clicks(other, piece):
			var text := "Another control takes its clicks. Set that one's mouse_filter to Ignore."
			_problems.add(_Kind.COVERED, piece, text, other)
			return


static func _is_not_part_of(piece: _Piece, overlay: _Piece) -> bool:
	return not overlay.is_below(piece)


static func _overlap(piece: _Piece, other: _Piece) -> bool:
	if not other.has_content() or other.is_below(piece) or piece.is_below(other):
		return false
	var back := piece.seen_ink()
	var front := other.seen_ink()
	# A caption on a bar or a picture button, or the same text again as a shadow.
	var is_caption := not other.is_interactive and back.grow(2).encloses(front)
	if is_caption and piece.text.is_empty():
		return false
	var is_shadow := piece.text == other.text and back.position.distance_to(front.position) < 6
	if is_shadow and not piece.is_interactive:
		return false
	var both := back.intersection(front).size
	var least := minf(back.size.min(front.size).x, back.size.min(front.size).y) * OVERLAP
	return minf(both.x, both.y) > maxf(least, 2)


func _hides(other: _Piece, piece: _Piece) -> bool:
	if other.is_below(piece) or _opacity(other) < OPAQUE:
		return false
	var ink := piece.seen_ink()
	return other.seen_ink().intersection(ink).get_area() > ink.get_area() * OVERLAP


# Clicks go by the layer and the order in the tree, and take no notice of z_index.
static func _takes_clicks(other: _Piece, piece: _Piece) -> bool:
	if other.control == null or not piece.is_usable() or not _takes_mouse(piece):
		return false
	if other.order[-3] == piece.order[-3] and other.order[-1] < piece.order[-1]:
		return false
	var middle := piece.seen_ink().get_center()
	if not _takes_mouse(other) or not other.rect.intersection(other.clip).has_point(middle):
		return false
	if other.control.get_script() != null and other.control.has_method(&"_has_point"):
		return false
	if other.is_below(piece):
		var stops := other.control.mouse_filter == Control.MOUSE_FILTER_STOP
		return stops and piece.control is BaseButton and not other.is_interactive
	return true


static func _takes_mouse(piece: _Piece) -> bool:
	return piece.control.get_mouse_filter_with_override() != Control.MOUSE_FILTER_IGNORE


func _is_overlay(other: _Piece, piece: _Piece) -> bool:
	if piece.is_below(other) or (other.is_below(piece) and not other.origin.is_window):
		return false
	if other.origin.is_window:
		return true
	var is_raised := other.order.slice(0, -1) > piece.order.slice(0, -1) or other.control.top_level
	var fills_screen := other.rect.intersection(_screen).get_area() >= _screen.get_area() * MOST
	if _opacity(other) <= _Piece.FAINT:
		return fills_screen and _takes_mouse(other) and _holds_dialog(other)
	if fills_screen:
		var is_tint := _opacity(other) < OPAQUE and not _takes_mouse(other)
		return not is_tint and (is_raised or _carries_content(other))
	return _carries_content(other) and (is_raised or _is_dialog(other))


# An unseen control that keeps clicks from all but the dialog in it.
func _holds_dialog(blocker: _Piece) -> bool:
	for piece in _drawn:
		if piece.is_below(blocker) and _opacity(piece) > _Piece.FAINT and _is_dialog(piece):
			return true
	return false


func _is_dialog(panel: _Piece) -> bool:
	var off := (panel.rect.get_center() - _screen.get_center()).abs() / _screen.size
	return maxf(off.x, off.y) < OFF_CENTRE and _carries_content(panel)


func _carries_content(panel: _Piece) -> bool:
	if not _verdicts.has(panel):
		var is_on_it := func(piece: _Piece) -> bool:
			return piece.has_content() and panel.rect.has_point(piece.ink.get_center())
		_verdicts[panel] = _drawn.slice(_drawn.find(panel) + 1).any(is_on_it)
	return _verdicts[panel]


func _opacity(piece: _Piece) -> float:
	if not _opacities.has(piece):
		_opacities[piece] = piece.opacity()
	return _opacities[piece]
