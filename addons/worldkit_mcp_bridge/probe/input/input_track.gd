extends RefCounted
## Sends each planned input just before its frame. A hold may outlast its step.

const _Clock := preload("../runtime/clock.gd")
const Codes := preload("../../generated/codes.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const _Gesture := preload("gesture.gd")
const _Pointer := preload("pointer.gd")
const _Reply := preload("../../core/reply.gd")

var _pointer := _Pointer.new()
## By the frame at which they begin.
var _planned: Dictionary[int, Array] = {}
var _held: Array[_Gesture] = []
var _injected_at := 0
var _had_focus := false


static func frames_needed(specs: Array) -> int:
	var frames := 1
	for spec: Dictionary in specs:
		frames = maxi(frames, _start_of(spec) + maxi(_Gesture.hold_of(spec), 1))
	return frames


# Controls are laid out during the first frame, so a click before it would miss.
static func _start_of(spec: Dictionary) -> int:
	var frame: int = spec.get("frame", 0)
	return maxi(frame, 1) if spec.has("click") and _Clock.frame() == 0 else frame


func plan(specs: Array, frames: int, reply: _Reply) -> void:
	for spec: Dictionary in specs:
		var gesture := _Gesture.new(spec, reply)
		if _start_of(spec) >= frames:
			var text := "An input at frame %d would come after the step. Give at least %d frames."
			reply.fail(Codes.INVALID_ARGUMENT, text % [_start_of(spec), _start_of(spec) + 1])
		if reply.failed:
			_planned.clear()
			return
		gesture.press_at = _Clock.frame() + _start_of(spec)
		gesture.release_at = gesture.press_at + _Gesture.hold_of(spec)
		var together: Array = _planned.get_or_add(gesture.press_at, [])
		together.append(gesture)


func inject(reply: _Reply) -> void:
	_had_focus = GameNodes.window().has_focus()
	var events := _releases()
	for gesture: _Gesture in _take_due():
		var pressed := gesture.press(_pointer, reply)
		if reply.failed:
			break
		events.append_array(pressed)
		_held.append(gesture)
		events.append_array(_releases())
	# Accumulated events wait for the start of the frame, as the person's would.
	var was_accumulating := Input.use_accumulated_input
	Input.use_accumulated_input = true
	for event in events:
		Input.parse_input_event(event)
	Input.use_accumulated_input = was_accumulating


## Call after a frame.
func check_delivery(reply: _Reply) -> void:
	_pointer.check_clicks(reply)
	if _had_focus and not _held.is_empty() and not GameNodes.window().has_focus():
		reply.warn("The game's window lost the focus, which released the held input.")


## Drops what has not begun, and ends the holds that were to end by [param planned_end].
func end_step(planned_end: int) -> void:
	_planned.clear()
	_pointer.check_clicks(_Reply.new())
	for gesture in _held:
		if gesture.release_at <= planned_end:
			gesture.release_at = _Clock.frame()


# More than one physics frame passes at once in a game that raised its physics rate.
func _take_due() -> Array:
	var due := []
	for frame in range(_injected_at, _Clock.frame() + 1):
		var together: Array = _planned.get(frame, [])
		due.append_array(together)
		_planned.erase(frame)
	_injected_at = _Clock.frame()
	return due


func _releases() -> Array[InputEvent]:
	var events: Array[InputEvent] = []
	for gesture: _Gesture in _held.duplicate():
		if gesture.release_at <= _Clock.frame():
			_held.erase(gesture)
			var event := gesture.release(_pointer)
			if event != null:
				events.append(event)
	return events
