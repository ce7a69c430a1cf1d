extends RefCounted
## One run of a scripted playtest: where its script is, what has failed, and when it is over.

## Never emitted. A test that has failed awaits it, since GDScript has no other way out.
@warning_ignore("unused_signal")
signal never

const _Clock := preload("../runtime/clock.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const Limits := preload("../../generated/limits.gd")
const PlainValues := preload("plain_values.gd")
const _Reply := preload("../../core/reply.gd")
const _Request := preload("../runtime/request.gd")
const _RunScript := preload("../../generated/probe_calls/run_script.gd")
const _Stage := preload("../steps/stage.gd")

const MAX_FAILURES := 12
const MAX_LOCALS := 24
const LOCAL_LENGTH := 200
## For a frame that is under way, and for the answer.
const LAST_MSEC := 1000

var request: _Request
var stage: _Stage
var result := _RunScript._Result.new([], 0, 0, [], "")
## Nothing more of the test is to run.
var has_failed := false
var has_returned := false
## The lines of the calls of `game` that have not returned.
var waiting_lines: Array[int] = []
## The path that the test last asked for, if no node was there.
var missing_path := ""

var _path: String
var _source: String
var _allows_errors: bool
## Of the last call of `game` that waits.
var _line := 0
var _has_place := false
var _last_active_frame := 0


func _init(args: _RunScript._Args, test_request: _Request) -> void:
	request = test_request
	stage = _Stage.new(request.clock)
	_path = args.path
	_source = args.source
	_allows_errors = args.allow_errors


func frame() -> int:
	return _Clock.frame() - request.clock.first_frame


## The innermost line of the test's own file that is running, or else the one that waits.
func line() -> int:
	for place: Dictionary in get_stack():
		if place.source == _path:
			return place.line
	return _line


func code_of_line() -> String:
	return _source.get_slice("\n", line() - 1).strip_edges()


## Awaits frames, or [param condition] after one of them.
func wait(frames: int, condition := Callable()) -> bool:
	if has_failed or request.failed:
		await end_here()
	var own_line := line()
	_line = own_line
	waiting_lines.append(own_line)
	var is_met: bool = await stage.wait(frames, condition)
	waiting_lines.erase(own_line)
	_line = own_line
	_last_active_frame = Engine.get_physics_frames()
	if has_failed or request.failed:
		await never
	return is_met


## Awaits [param work], which runs frames by itself.
func wait_for(work: Callable) -> Variant:
	if has_failed or request.failed:
		await end_here()
	var own_line := line()
	_line = own_line
	waiting_lines.append(own_line)
	var outcome: Variant = await work.call()
	waiting_lines.erase(own_line)
	_last_active_frame = Engine.get_physics_frames()
	if has_failed or request.failed:
		await end_here()
	return outcome


func end_here() -> void:
	_note_place()
	await never


## The test goes on until it next waits, so that several expectations can tell their values.
func fail(text: String) -> void:
	if not has_failed:
		_note_place()
		result.locals = _locals()
	has_failed = true
	if result.failures.size() < MAX_FAILURES:
		result.failures.append("Line %d, frame %d: %s" % [line(), frame(), text])


## For a call of `game` that cannot be done.
func refuse(code: String, text: String) -> void:
	if not has_failed:
		request.fail(code, text)
	note_refusal()


## Call after anything that may have failed the request.
func note_refusal() -> void:
	if request.failed:
		_note_place()


## Ask after each frame.
func is_over() -> bool:
	if has_returned or has_failed or request.failed:
		return true
	if Time.get_ticks_msec() + LAST_MSEC > request.deadline_msec:
		fail("Time ran out while the test waited here. End its loop, split it, or run it headless.")
	elif waiting_lines.is_empty():
		if Engine.get_physics_frames() > _last_active_frame + Limits.FOREIGN_WAIT_FRAMES:
			var text := (
				"After this line the test awaits something that has not come in %d frames."
				+ " game.until(signal, frames) waits with a limit of its own."
			)
			fail(text % Limits.FOREIGN_WAIT_FRAMES)
	return has_failed


## The editor reports the error. This only ends the test at the line that led to it.
func hear_error(error: Dictionary) -> void:
	if error.type != Logger.ERROR_TYPE_WARNING and not _allows_errors and Thread.is_main_thread():
		_note_place()
		has_failed = true


func last_words() -> Dictionary:
	var words := _RunScript._Result.new(result.failures, result.line, result.frame, [], "")
	if not _has_place:
		words.line = line()
		words.frame = frame()
	if missing_path and GameNodes.window().is_inside_tree():
		var trouble := _Reply.new()
		GameNodes.find(missing_path, trouble)
		words.hint = trouble.message
	return words.to_json()


func end() -> _RunScript._Result:
	if has_returned and not waiting_lines.is_empty() and not has_failed:
		_line = waiting_lines[0]
		fail("The test ended before this call did. Does it lack await?")
	_note_place()
	result.hint = stage.input_hint()
	return result


func _note_place() -> void:
	if not _has_place:
		_has_place = true
		result.line = line()
		result.frame = frame()


func _locals() -> Dictionary:
	var locals := {}
	for trace in Engine.capture_script_backtraces(true):
		for at in trace.get_frame_count():
			var is_own := trace.get_frame_file(at) == _path
			for index in trace.get_local_variable_count(at) if is_own else 0:
				var name := trace.get_local_variable_name(at, index)
				if name != "game" and not locals.has(name) and locals.size() < MAX_LOCALS:
					var value: Variant = trace.get_local_variable_value(at, index)
					locals[name] = PlainValues.to_json(value, LOCAL_LENGTH)
	return locals
