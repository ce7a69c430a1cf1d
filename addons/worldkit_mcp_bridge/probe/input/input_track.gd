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
## In the order in which they begin.
var _planned: Array[_Gesture] = []
var _held: Array[_Gesture] = []
var _had_focus := false


func _init(clock: _Clock) -> void:
	_clock = clock
	clock.frame_starting.connect(_inject)


## Returns the frames that the inputs need. One that cannot be sent when its frame comes fails
## [param reply], and ends the step there.
func begin_step(inputs: Array[_StepInput], most_frames: int, reply: _Reply) -> int:
	var needed := 0
	var is_earlier := func(a: _Gesture, b: _Gesture) -> bool: return a.press_at < b.press_at
	for input in inputs:
		var gesture := _Gesture.new(input, reply)
		var start := gesture.press_at - _Clock.frame()
		if start >= most_frames:
			var text := "An input at frame %d would come after the step. Give at least %d frames."
			reply.fail(Codes.INVALID_ARGUMENT, text % [start, start + 1])
		_planned.insert(_planned.bsearch_custom(gesture, is_earlier, false), gesture)
		needed = max(needed, start + 1, gesture.release_at - _Clock.frame())
	if reply.failed:
		_planned.clear()
	else:
		_reply = reply
	return needed


func has_used_mouse() -> bool:
	return _pointer.has_moved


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
	# More than one physics frame passes at once in a game that raised its physics rate.
	while not _planned.is_empty() and _planned[0].press_at <= _Clock.frame():
		var gesture: _Gesture = _planned.pop_front()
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


func _release_due(events: Array[InputEvent]) -> void:
	for gesture: _Gesture in _held.duplicate():
		if gesture.release_at <= _Clock.frame():
			_held.erase(gesture)
			gesture.release(_pointer, events)
