extends RefCounted
## The mouse that steps move. The person's own pointer stays where it is.

const Codes := preload("../../generated/codes.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _Reply := preload("../../core/reply.gd")
const _StepInput := preload("../../generated/types/step_input.gd")

var has_moved := false

## In the window's pixels.
var _position := Vector2.ZERO
var _buttons := 0
## The paths of the Controls that were clicked and have not noticed it yet, by instance id.
var _unreached: Dictionary[int, String] = {}


## Moves to the input's position, or by its motion. Both are in the viewport's coordinates.
func move(input: _StepInput) -> Array[InputEvent]:
	var transform := GameNodes.window().get_final_transform()
	var shift := Vector2.ZERO
	if input.has_motion:
		shift = transform.basis_xform(Vector2(input.motion[0], input.motion[1]))
	if input.has_position:
		var goal := transform * Vector2(input.position[0], input.position[1])
		return _motion(goal, shift if shift else goal - _position)
	if Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		return _motion(GameNodes.window().size / 2.0, shift)
	return _motion(_position + shift, shift)


## Moves to the middle of a Control.
func aim_at(path: String, reply: _Reply) -> Array[InputEvent]:
	var node := GameNodes.find(path, reply)
	var control := node as Control
	if control == null:
		var text := "%s is no Control. Click it with event mouse_left and a position."
		reply.fail(Codes.INVALID_ARGUMENT, text % path)
		return []
	var middle := control.get_global_transform_with_canvas() * (control.size / 2)
	var viewport := control.get_viewport()
	if not control.is_visible_in_tree() or not viewport.get_visible_rect().has_point(middle):
		var text := "%s is hidden or off the screen, so it cannot be clicked. Show it first."
		reply.fail(Codes.INVALID_ARGUMENT, text % path)
		return []
	if not _unreached.has(control.get_instance_id()):
		_unreached[control.get_instance_id()] = path
		control.gui_input.connect(_on_gui_input.bind(control.get_instance_id()))
	var goal := viewport.get_screen_transform() * middle
	return _motion(goal, goal - _position)


func place(event: InputEventMouseButton) -> void:
	var bit := 1 << (event.button_index - 1)
	_buttons = _buttons | bit if event.pressed else _buttons & ~bit
	_locate(event)


## Call after the frame that followed a click.
func check_clicks(reply: _Reply) -> void:
	for path: String in _unreached.values():
		var hovered := GameNodes.window().gui_get_hovered_control()
		var cause := "it ignores the mouse or is paused, or _input took the click"
		if hovered != null and NodeLookup.path_of(GameNodes.root(), hovered) != path:
			cause = "%s is under the pointer" % NodeLookup.path_of(GameNodes.root(), hovered)
		reply.warn("The click did not reach %s: %s." % [path, cause])
	_unreached.clear()
	for connection in get_incoming_connections():
		var source: Signal = connection.signal
		source.disconnect(_on_gui_input)


func _motion(goal: Vector2, shift: Vector2) -> Array[InputEvent]:
	var event := InputEventMouseMotion.new()
	has_moved = true
	_position = goal
	event.relative = shift
	event.screen_relative = shift
	_locate(event)
	return [event]


func _locate(event: InputEventMouse) -> void:
	event.position = _position
	event.global_position = _position
	event.button_mask = _buttons as MouseButtonMask


func _on_gui_input(event: InputEvent, id: int) -> void:
	if event is InputEventMouseButton:
		_unreached.erase(id)
