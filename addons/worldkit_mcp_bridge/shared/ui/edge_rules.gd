@tool
extends RefCounted
## Finds what does not fit: on the screen, in a parent that clips or frames it, or in itself.

const _Display := preload("display.gd")
const ItemFit := preload("item_fit.gd")
const _Kind := preload("../../generated/tools/get_ui.gd")._Kind
const _Piece := preload("piece.gd")
const _Problems := preload("problems.gd")
const TextFit := preload("text_fit.gd")

## A few pixels over an edge lose only a margin.
const SLACK := 3.0
const SIDES: Array[String] = ["left", "top", "right", "bottom"]

var _display: _Display
var _problems: _Problems


func _init(display: _Display, problems: _Problems) -> void:
	_display = display
	_problems = problems


func check(piece: _Piece) -> void:
	if piece.alpha <= _Piece.FAINT or not piece.rect.has_area():
		return
	if not piece.is_in_world and piece.scroller == null:
		_check_screen(piece)
	if piece.control == null or piece.origin.is_window or not piece.has_content():
		return
	var cut := TextFit.cut_of(piece.control, piece.text) if piece.text else ""
	if piece.text and cut.is_empty():
		cut = ItemFit.cut_of(piece.control)
	if cut:
		_problems.add(_Kind.CUT_TEXT, piece, cut)
	elif piece.text and not _check_clipper(piece):
		_check_frame(piece)


func _check_screen(piece: _Piece) -> void:
	var screen := _display.seen_screen()
	var rect := piece.seen_ink()
	if not rect.has_area():
		return
	if not piece.has_content() and piece.control is not ScrollContainer:
		# A picture may run over the edge, but is not meant to be out of sight.
		if piece.opacity() <= _Piece.FAINT or screen.intersects(rect):
			return
	var over := _overhang(rect, screen)
	if over:
		var text := "It reaches past the screen's %s."
		if not screen.intersects(rect):
			text = "It is wholly off the screen, past the %s."
		_problems.add(_Kind.OFF_SCREEN, piece, text % over)


# What is wholly clipped is folded away on purpose, and what scrolls can be brought into view.
func _check_clipper(piece: _Piece) -> bool:
	var clipper := piece.clipper
	if clipper == null or piece.is_in_world or not clipper.rect.intersects(piece.ink):
		return false
	var over := "" if clipper == piece.scroller else _overhang(piece.ink, clipper.rect)
	if over:
		_problems.add(_Kind.CUT_TEXT, piece, "An ancestor clips it at the %s." % over, clipper)
	return not over.is_empty()


# A caption may be put across a panel's edge. It is a fault only if its content pushed it there.
func _check_frame(piece: _Piece) -> void:
	var has_grown := _has_grown(piece.control)
	var frame := piece.parent
	while frame != null and frame != piece.scroller and frame.control != null:
		if frame.opacity() > _Piece.FAINT or frame.control is BaseButton:
			var over := _overhang(piece.ink, frame.rect)
			var is_screen := frame.rect.grow(SLACK).encloses(_display.screen)
			var is_across := frame.rect.intersects(piece.ink) and frame.control is not TextureRect
			if has_grown and over and is_across and not is_screen:
				_problems.add(
					_Kind.CUT_TEXT, piece, "It has grown out over its panel's %s." % over, frame
				)
			return
		has_grown = has_grown or _has_grown(frame.control)
		frame = frame.parent


static func _has_grown(control: Control) -> bool:
	var anchors := Vector2(
		control.anchor_right - control.anchor_left, control.anchor_bottom - control.anchor_top
	)
	var given := anchors * control.get_parent_area_size() + control.get_end() - control.get_begin()
	var growth := control.size - given
	return maxf(growth.x, growth.y) > SLACK


# Such as "right edge by 12 px"; empty if the rectangle is inside.
func _overhang(rect: Rect2, inside: Rect2) -> String:
	var before := inside.position - rect.position
	var after := rect.end - inside.end
	var amounts: Array[float] = [before.x, before.y, after.x, after.y]
	var most: float = amounts.max()
	if most <= SLACK:
		return ""
	var side := amounts.find(most)
	return "%s edge by %d px" % [
		SIDES[side], roundi(most * _display.to_window.get_scale()[side % 2])
	]
