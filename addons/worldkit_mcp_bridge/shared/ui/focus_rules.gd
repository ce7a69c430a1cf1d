@tool
extends RefCounted
## Finds what a keyboard or a gamepad cannot reach, by asking Godot where each key leads.

const _Kind := preload("../../generated/tools/get_ui.gd")._Kind
const _Origin := preload("origin.gd")
const _Pace := preload("../../core/pace.gd")
const _Piece := preload("piece.gd")
const _Problems := preload("problems.gd")

const SIDES: Array[Side] = [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]

var _problems: _Problems
var _pace: _Pace


func _init(problems: _Problems, pace: _Pace) -> void:
	_problems = problems
	_pace = pace


## After the overlays are known. Each window and each viewport has a focus of its own.
func check(pieces: Array[_Piece]) -> void:
	var groups: Dictionary[Array, Array] = {}
	for piece in pieces:
		var is_offered := piece.is_usable() and piece.has_content() and piece.overlay == null
		if is_offered and not piece.is_in_world and not _is_switched_off(piece.control):
			var group: Array = groups.get_or_add([piece.window, piece.control.get_viewport()], [])
			group.append(piece)
	for group: Array in groups.values():
		await _check_group(Array(group, TYPE_OBJECT, &"RefCounted", _Piece))


func _check_group(pieces: Array[_Piece]) -> void:
	var goals: Dictionary[Control, _Piece] = {}
	var start: _Piece = null
	for piece in pieces:
		var holder := _Origin.focus_holder(piece.control)
		if holder.focus_mode == Control.FOCUS_ALL:
			goals[holder] = piece
			if start == null or piece.origin.is_focused:
				start = piece
	# Where nothing takes the focus, the interface is made for a mouse or a finger.
	if start == null:
		return
	for piece in pieces:
		var button := piece.control as BaseButton
		if button != null and button.focus_mode < Control.FOCUS_ALL and button.shortcut == null:
			var text := "Its focus_mode lets no key or gamepad reach it, and it has no shortcut."
			_problems.add(_Kind.UNREACHABLE, piece, text)
	var from := _Origin.focus_holder(start.control)
	var by_arrows := await _missed(from, goals, false)
	var by_keys := await _missed(from, goals, true) if by_arrows else by_arrows
	for piece in by_arrows:
		if by_keys.has(piece):
			var text := "Neither the arrows nor Tab lead here from %s. Set focus neighbours."
			_problems.add(_Kind.UNREACHABLE, piece, text % start.origin.path)
		elif piece.scroller == null:
			var text := "Only Tab leads here from %s, so a gamepad cannot. Set focus neighbours."
			_problems.add(_Kind.UNREACHABLE, piece, text % start.origin.path)


func _missed(start: Control, goals: Dictionary[Control, _Piece], with_tab: bool) -> Array[_Piece]:
	var left := goals.duplicate()
	var reached: Array[Control] = [start]
	var known := {start: true}
	left.erase(start)
	for control in reached:
		if left.is_empty() or (_pace.is_due() and not await _pace.pause()):
			return []
		for next in _next_to(control, with_tab):
			if next != null and not known.has(next):
				known[next] = true
				reached.append(next)
				left.erase(next)
	return Array(left.values(), TYPE_OBJECT, &"RefCounted", _Piece)


static func _next_to(control: Control, with_tab: bool) -> Array[Control]:
	var found: Array[Control] = []
	for side in SIDES:
		if _is_sound(control, side):
			found.append(control.find_valid_focus_neighbor(side))
	if with_tab and _leads_somewhere(control, control.focus_next):
		found.append(control.find_next_valid_focus())
	if with_tab and _leads_somewhere(control, control.focus_previous):
		found.append(control.find_prev_valid_focus())
	return found


# Godot follows links past hidden controls, and logs an error at one that leads nowhere.
static func _is_sound(control: Control, side: Side) -> bool:
	var passed: Array[Control] = []
	while not control.get_focus_neighbor(side).is_empty() and not passed.has(control):
		passed.append(control)
		control = control.get_node_or_null(control.get_focus_neighbor(side)) as Control
		if control == null:
			return false
		if control.is_visible_in_tree() and control.focus_mode == Control.FOCUS_ALL:
			break
	return true


static func _leads_somewhere(control: Control, link: NodePath) -> bool:
	return link.is_empty() or control.get_node_or_null(link) is Control


static func _is_switched_off(control: Control) -> bool:
	return control.get_focus_mode_with_override() != control.focus_mode
