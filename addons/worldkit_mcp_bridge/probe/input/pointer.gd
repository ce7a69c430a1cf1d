extends RefCounted
## The mouse and the fingers that steps move. The person's own pointer stays where it is.

const Codes := preload("../../generated/codes.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _Reply := preload("../../core/reply.gd")
const _StepInput := preload("../../generated/types/step_input.gd")

var has_moved := false

## In the window's pixels.
var _position := Vector2.ZERO
var _buttons := 0
## Where each finger that is down is, by its index.
var _fingers: Dictionary[int, Vector2] = {}
## The paths of the Controls that were clicked and have not noticed it yet, by instance id.
var _unreached: Dictionary[int, String] = {}


## In the coordinates of the control's own viewport.
static func middle_of(control: Control) -> Vector2:
	return control.get_global_transform_with_canvas() * (control.size / 2)


static func can_reach(control: Control) -> bool:
	var is_shown := control.is_visible_in_tree() and control.get_window().visible
	return is_shown and control.get_viewport().get_visible_rect().has_point(middle_of(control))


## The input that clicks the middle of a control. A name that the engine made up is another in the
## next run, and a text inside a button takes no click itself, so those are clicked by position.
static func click_on(control: Control) -> _StepInput:
	var input := _StepInput.new()
	var path := NodeLookup.path_of(GameNodes.root(), control)
	var is_lasting := not path.trim_prefix(NodeLookup.TREE_ROOT).contains("@")
	is_lasting = is_lasting and GameNodes.find(path, _Reply.new()) == control
	if is_lasting and control.mouse_filter != Control.MOUSE_FILTER_IGNORE:
		input.click = path
	else:
		var point := in_window(control.get_viewport(), middle_of(control))
		input.event = "mouse_left"
		input.position = [point.x, point.y]
	return input


## From the coordinates of any viewport to those that inputs use.
static func in_window(viewport: Viewport, point: Vector2) -> Vector2:
	var pixel := viewport.get_screen_transform() * point
	return GameNodes.window().get_final_transform().affine_inverse() * pixel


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
	if not can_reach(control):
		var text := "%s is hidden or off the screen, so it cannot be clicked. Show it first."
		reply.fail(Codes.INVALID_ARGUMENT, text % path)
		return []
	if not _unreached.has(control.get_instance_id()):
		_unreached[control.get_instance_id()] = path
		control.gui_input.connect(_on_gui_input.bind(control.get_instance_id()))
	var goal := control.get_viewport().get_screen_transform() * middle_of(control)
	return _motion(goal, goal - _position)


## Puts a finger down, or drags one that is down.
func touch(finger: InputEventScreenTouch, input: _StepInput) -> InputEvent:
	var transform := GameNodes.window().get_final_transform()
	var before: Vector2 = _fingers.get(finger.index, Vector2.ZERO)
	var goal := before
	if input.has_position:
		goal = transform * Vector2(input.position[0], input.position[1])
	else:
		goal += transform.basis_xform(Vector2(input.motion[0], input.motion[1]))
	var event: InputEvent = finger.duplicate()
	if _fingers.has(finger.index):
		var drag := InputEventScreenDrag.new()
		drag.index = finger.index
		drag.relative = goal - before
		drag.screen_relative = drag.relative
		drag.velocity = drag.relative * Engine.physics_ticks_per_second
		drag.screen_velocity = drag.velocity
		event = drag
	else:
		event.set(&"pressed", true)
	event.set(&"position", goal)
	_fingers[finger.index] = goal
	return event


func lift(finger: InputEventScreenTouch) -> InputEvent:
	var event: InputEventScreenTouch = finger.duplicate()
	event.position = _fingers.get(finger.index, Vector2.ZERO)
	_fingers.erase(finger.index)
	return event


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
