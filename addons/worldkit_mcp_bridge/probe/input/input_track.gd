extends RefCounted
## Sends each planned input just before its frame. A hold may outlast its step.

const _Clock := preload("../runtime/clock.gd")
const Codes := preload("../../generated/codes.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const _Gesture := preload("gesture.gd")
const InputWords := preload("../../shared/input_words.gd")
const Limits := preload("../../generated/limits.gd")
const _Pointer := preload("pointer.gd")
const _Reply := preload("../../core/reply.gd")
const _StepInput := preload("../../generated/types/step_input.gd")

const NEVER := 1 << 62
## With all their repeats.
const MAX_PLANNED := Limits.STEP_INPUTS * 16

## Whether [method check_delivery] has something to do after the next frame.
var needs_check := false
## If set, it is told the frame of a click that cannot be made, and the step goes on.
var on_miss: Callable

var _clock: _Clock
## That of the present step. Between steps, nobody reads it.
var _reply := _Reply.new()
var _pointer := _Pointer.new()
## In the order in which they begin.
var _planned: Array[_Gesture] = []
var _held: Array[_Gesture] = []
var _ready_made: Array[InputEvent] = []
var _actions_sent: Dictionary[StringName, bool] = {}
var _had_focus := false
var _has_window := DisplayServer.get_name() != "headless"


func _init(clock: _Clock) -> void:
	_clock = clock
	clock.frame_starting.connect(_inject)


## Returns the frames that the inputs need. One that cannot be sent when its frame comes fails
## [param reply], and ends the step there.
func begin_step(inputs: Array[_StepInput], most_frames: int, reply: _Reply) -> int:
	var needed := 0
	for input in inputs:
		var every := input.every if input.has_every else maxi(input.hold, 1) * 2
		for round_number in maxi(input.repeat, 1):
			if _planned.size() >= MAX_PLANNED:
				var text := "With their repeats, the inputs are more than %d. Use several steps."
				reply.fail(Codes.TOO_LARGE, text % MAX_PLANNED)
			if reply.failed:
				break
			var gesture := plan(input, reply, round_number * every)
			var start := gesture.press_at - _Clock.frame()
			if start >= most_frames:
				var text := (
					"An input at frame %d would come after the step. Give at least %d frames."
				)
				reply.fail(Codes.INVALID_ARGUMENT, text % [start, start + 1])
			needed = max(needed, start + 1, gesture.release_at - _Clock.frame())
	if reply.failed:
		_planned.clear()
	return needed


func plan(input: _StepInput, reply: _Reply, delay := 0) -> _Gesture:
	var gesture := _Gesture.new(input, delay, _clock, reply)
	if not reply.failed:
		_reply = reply
		_planned.insert(_planned.bsearch_custom(gesture, _is_earlier, false), gesture)
		_clock.next_input_frame = mini(_clock.next_input_frame, gesture.press_at)
	return gesture


## Before the next frame.
func send(event: InputEvent) -> void:
	_ready_made.append(event)
	_clock.next_input_frame = 0


## Before the next frame.
func release(gesture: _Gesture) -> void:
	gesture.release_at = _Clock.frame()
	_clock.next_input_frame = 0


## With no release, for a hold that another of the same input takes over.
func forget(gesture: _Gesture) -> void:
	_held.erase(gesture)
	_planned.erase(gesture)


## Drops what has not begun, and lets go of the rest before the next frame.
func release_all() -> void:
	_planned.clear()
	_held.map(release)


func has_used_mouse() -> bool:
	return _pointer.has_moved


## An action that was sent and has a key or a button, and the words for that; or nothing.
func first_action_with_button() -> PackedStringArray:
	for action in _actions_sent:
		if InputMap.has_action(action) and not InputMap.action_get_events(action).is_empty():
			var words := InputWords.describe(InputMap.action_get_events(action)[0])
			return [JSON.stringify(action), JSON.stringify(words)]
	return []


## Call after a frame.
func check_delivery() -> void:
	_pointer.check_clicks(_reply)
	if _had_focus and not _held.is_empty() and not GameNodes.window().has_focus():
		_reply.warn("The game's window lost the focus, which released the held input.")
	_had_focus = GameNodes.window().has_focus()
	needs_check = _has_window and not _held.is_empty()


## Drops what has not begun, and ends the holds that were to end by [param planned_end].
func end_step(planned_end: int) -> void:
	_reply = _Reply.new()
	_planned.clear()
	_pointer.check_clicks(_reply)
	for gesture in _held:
		if gesture.release_at <= planned_end:
			release(gesture)


func _inject() -> void:
	_had_focus = GameNodes.window().has_focus()
	if _Clock.frame() < _clock.next_input_frame:
		return
	var events: Array[InputEvent] = []
	_release_due(events)
	# More than one physics frame passes at once in a game that raised its physics rate.
	while not _planned.is_empty() and _planned[0].press_at <= _Clock.frame():
		var gesture: _Gesture = _planned.pop_front()
		if not _press(gesture, events):
			_clock.is_stepping = false
			break
		_release_due(events)
	events.append_array(_ready_made)
	_ready_made.clear()
	# Accumulated events wait for the start of the frame, as the person's would.
	var was_accumulating := Input.use_accumulated_input
	Input.use_accumulated_input = true
	for event in events:
		Input.parse_input_event(event)
	Input.use_accumulated_input = was_accumulating
	needs_check = true
	_clock.next_input_frame = NEVER if _planned.is_empty() else _planned[0].press_at
	for gesture in _held:
		_clock.next_input_frame = mini(_clock.next_input_frame, gesture.release_at)


func _press(gesture: _Gesture, events: Array[InputEvent]) -> bool:
	var outcome := _Reply.new() if on_miss.is_valid() else _reply
	var pressed := gesture.press(_pointer, outcome)
	if not outcome.failed:
		events.append_array(pressed)
		_held.append(gesture)
		if gesture.button() is InputEventAction:
			_actions_sent[(gesture.button() as InputEventAction).action] = true
	elif on_miss.is_valid():
		on_miss.call(gesture.press_at)
	return not _reply.failed


func _release_due(events: Array[InputEvent]) -> void:
	for gesture: _Gesture in _held.duplicate():
		if gesture.release_at <= _Clock.frame():
			_held.erase(gesture)
			if not _is_continued(gesture):
				gesture.release(_pointer, events)


func _is_continued(gesture: _Gesture) -> bool:
	for next in _planned:
		if next.press_at > _Clock.frame():
			break
		if gesture.is_continued_by(next.button()):
			return true
	return false


static func _is_earlier(one: _Gesture, other: _Gesture) -> bool:
	return one.press_at < other.press_at
