extends RefCounted
## Sends each planned input just before its frame. A hold may outlast its step.

const _Clock := preload("../runtime/clock.gd")
const Codes := preload("../../generated/codes.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const _Gesture := preload("gesture.gd")
const _Pointer := preload("pointer.gd")
const _Reply := preload("../../core/reply.gd")
const _StepInput := preload("../../generated/types/step_input.gd")

var _clock: _Clock
## That of the present step. Between steps, nobody reads it.
var _reply := _Reply.new()
var _pointer := _Pointer.new()
## By the frame at which they begin.
var _planned: Dictionary[int, Array] = {}
var _held: Array[_Gesture] = []
var _injected_at := 0
var _had_focus := false


static func frames_needed(inputs: Array[_StepInput]) -> int:
	var frames := 0
	for input in inputs:
		frames = maxi(frames, _start_of(input) + maxi(_Gesture.frames_held(input), 1))
	return frames


# Controls are laid out during the first frame, so a click before it would miss.
static func _start_of(input: _StepInput) -> int:
	return maxi(input.frame, 1) if input.has_click and _Clock.frame() == 0 else input.frame


func _init(clock: _Clock) -> void:
	_clock = clock
	clock.frame_starting.connect(_inject)


## An input that cannot be sent when its frame comes fails [param reply], and ends the step there.
func begin_step(inputs: Array[_StepInput], frames: int, reply: _Reply) -> void:
	for input in inputs:
		var gesture := _Gesture.new(input, reply)
		if _start_of(input) >= frames:
			var text := "An input at frame %d would come after the step. Give at least %d frames."
			reply.fail(Codes.INVALID_ARGUMENT, text % [_start_of(input), _start_of(input) + 1])
		if reply.failed:
			_planned.clear()
			return
		gesture.press_at = _Clock.frame() + _start_of(input)
		gesture.release_at = gesture.press_at + _Gesture.frames_held(input)
		var together: Array = _planned.get_or_add(gesture.press_at, [])
		together.append(gesture)
	_reply = reply


## Call after a frame.
func check_delivery() -> void:
	_pointer.check_clicks(_reply)
	if _had_focus and not _held.is_empty() and not GameNodes.window().has_focus():
		_reply.warn("The game's window lost the focus, which released the held input.")


## Drops what has not begun, and ends the holds that were to end by [param planned_end].
func end_step(planned_end: int) -> void:
	_reply = _Reply.new()
	_planned.clear()
	_pointer.check_clicks(_reply)
	for gesture in _held:
		if gesture.release_at <= planned_end:
			gesture.release_at = _Clock.frame()


func _inject() -> void:
	_had_focus = GameNodes.window().has_focus()
	var events: Array[InputEvent] = []
	_release_due(events)
	for gesture: _Gesture in _take_due():
		var pressed := gesture.press(_pointer, _reply)
		if _reply.failed:
			_clock.is_stepping = false
			break
		events.append_array(pressed)
		_held.append(gesture)
		_release_due(events)
	# Accumulated events wait for the start of the frame, as the person's would.
	var was_accumulating := Input.use_accumulated_input
	Input.use_accumulated_input = true
	for event in events:
		Input.parse_input_event(event)
	Input.use_accumulated_input = was_accumulating


# More than one physics frame passes at once in a game that raised its physics rate.
func _take_due() -> Array:
	var due := []
	for frame in range(_injected_at, _Clock.frame() + 1):
		due += _planned.get(frame, [])
		_planned.erase(frame)
	_injected_at = _Clock.frame()
	return due


func _release_due(events: Array[InputEvent]) -> void:
	for gesture: _Gesture in _held.duplicate():
		if gesture.release_at <= _Clock.frame():
			_held.erase(gesture)
			gesture.release(_pointer, events)
