@tool
extends RefCounted
## The reply of godot_get_ui: the controls of one screen and all problems, a page at a time.

const Codes := preload("../../generated/codes.gd")
const _Display := preload("display.gd")
const _GetUi := preload("../../generated/tools/get_ui.gd")
const JsonText := preload("../../core/json_text.gd")
const Limits := preload("../../generated/limits.gd")
const _Page := preload("../../core/page.gd")
const _Piece := preload("piece.gd")
const _Record := preload("../../generated/types/record.gd")
const _Reply := preload("../../core/reply.gd")
const _Screen := preload("screen.gd")

const PAGE_BYTES := 8000
const PROBLEM_BYTES := 4500
const MAX_TEXT := 200
## Of a control that was asked about alone.
const MAX_LONE_TEXT := 1500

var _display: _Display
var _locale: String
var _focus := ""
var _could_have_focus := false
## Those that the player reads or uses, and the rest.
var _content: Array[_GetUi._Control] = []
var _layout: Array[_GetUi._Control] = []
var _all: Array[_GetUi._Control] = []


## Reads the controls now, since a stand-in goes on to other sizes.
func _init(screen: _Screen, locale: String) -> void:
	_display = screen.display
	_locale = locale
	var asked := screen.pieces.filter(func(piece: _Piece) -> bool: return piece.origin.is_asked)
	for piece: _Piece in asked:
		var row := _row(piece, MAX_LONE_TEXT if asked.size() == 1 else MAX_TEXT)
		(_content if piece.has_content() else _layout).append(row)
		_all.append(row)
	for piece in screen.pieces:
		if piece.origin.is_focused:
			_focus = piece.origin.path
		if piece.is_usable() and piece.control.focus_mode == Control.FOCUS_ALL:
			_could_have_focus = true


func page(problems: Array[_GetUi._Problem], cursor: String, reply: _Reply) -> _GetUi._Result:
	var totals := "%d-%d" % [_all.size(), problems.size()]
	var start := cursor.split_floats(":") if cursor else PackedFloat64Array([0, 0])
	if cursor and (cursor.get_slice(":", 2) != totals or start[0] < 0 or start[1] < 0):
		reply.fail(
			Codes.STALE_CURSOR, "The interface has changed since that page. Start without cursor."
		)
		return null
	var result := _GetUi._Result.new(
		_display.name(), _locale, [], _all.size(), [], problems.size(), false
	)
	var next_problem := _fill(result.problems, problems, int(start[1]), PROBLEM_BYTES)
	var room := PAGE_BYTES - JsonText.byte_size(_Record.to_jsons(result.problems))
	var rows := _all
	if cursor or _fill([], _all, 0, room) < _all.size():
		rows = _content + _layout
	var next_row := _fill(result.controls, rows, int(start[0]), room)
	var text := "%d control(s) at %s in %s, and %d problem(s)."
	text %= [_all.size(), result.size, _locale, problems.size()]
	if next_row < rows.size() or next_problem < problems.size():
		result.truncated = true
		result.cursor = "%d:%d:%s" % [next_row, next_problem, totals]
		text += " Those with text or input come first. For more, pass cursor or a node_path."
	reply.say(text)
	if _display.to_window != Transform2D.IDENTITY:
		var size := _display.screen.size.round()
		result.viewport = _GetUi._Viewport.new([size.x, size.y], _display.pixels(_display.screen))
	if _focus:
		result.focus = _focus
	elif _could_have_focus and not Engine.is_editor_hint():
		reply.warn(
			"No control has the focus, so a gamepad has nowhere to start. Call grab_focus()."
		)
	return result


# The index of the first record that did not fit.
static func _fill(list: Array, records: Array, first: int, bytes: int) -> int:
	var filling := _Page.new(Limits.RETURNED_NODES, bytes).into(list)
	var index := first
	while index < records.size() and filling.add(records[index]):
		index += 1
	return index


func _row(piece: _Piece, most_text: int) -> _GetUi._Control:
	var row := _GetUi._Control.new(
		piece.origin.path, piece.origin.type, _display.pixels(piece.rect)
	)
	if piece.text:
		row.text = piece.text.left(most_text) + ("…" if piece.text.length() > most_text else "")
	if piece.origin.is_focused:
		row.focused = true
	if piece.is_disabled():
		row.disabled = true
	if piece.control is BaseButton and (piece.control as BaseButton).toggle_mode:
		if piece.control is not OptionButton and piece.control is not MenuButton:
			row.pressed = (piece.control as BaseButton).button_pressed
	if piece.control is Range:
		row.value = (piece.control as Range).value
	if piece.alpha <= _Piece.FAINT:
		row.unseen = _GetUi._Unseen.TRANSPARENT
	elif piece.rect.has_area() and not piece.clip.intersects(piece.rect):
		row.unseen = _GetUi._Unseen.CLIPPED if piece.scroller == null else _GetUi._Unseen.SCROLLED
	elif piece.overlay != null:
		row.unseen = _GetUi._Unseen.UNDER_OVERLAY
	return row
