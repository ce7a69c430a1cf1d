extends RefCounted
## The times of script functions, from the engine's own profiler. That reports only to the editor,
## so editor/play/profile_relay.gd hands back what is needed.

const _FunctionTime := preload("../../generated/types/function_time.gd")
const _Reply := preload("../../core/reply.gd")
const Stacks := preload("../runtime/stacks.gd")
const Uplink := preload("../runtime/uplink.gd")
const Wire := preload("../../shared/wire.gd")

const PROFILER := &"servers"
## The engine reports so many functions, by their time with what they call.
const REPORTED := 256
const LISTED_FOR_STEP := 10
const LISTED_FOR_FRAME := 5
## Each frame is a message, and the link drops those past 2,048 that wait.
const FRAMES_AHEAD := 256
## Where the engine's message has the number of its servers, after which the functions come.
const SERVERS_AT := 6
const NO_TIMES := "The editor did not pass on the functions' times."
const COUNTED_TWICE := (
	"The functions' times add up to more than the frames took. Godot counts a signal's handlers, a"
	+ " setter and a thread's work in self_ms of the function that causes or awaits them too."
)

var _was_on := false
var _is_answered := true
## The engine never saw these functions start, so their times are wrong. Each is [path, function].
var _unfinished: Array = []
var _signatures := {}
var _worst := []
var _total := []


static func msec(seconds: float) -> float:
	return roundf(seconds * 1e6) / 1000


func start() -> void:
	_was_on = EngineDebugger.is_profiling(PROFILER)
	_unfinished = Stacks.now(0).map(func(entry: Array) -> Array: return [entry[0], entry[2]])
	EngineDebugger.register_message_capture(Wire.PROFILE_CAPTURE, _capture)
	Uplink.send(Wire.PROFILE_BEGUN)
	EngineDebugger.profiler_enable(PROFILER, true, [REPORTED, false])


## Call between frames, where waiting for the editor counts in no frame's time.
func keep_pace(frames: int) -> void:
	if frames % FRAMES_AHEAD == 0:
		_ask(false)


func stop() -> void:
	EngineDebugger.profiler_enable(PROFILER, false)
	_ask(true)
	EngineDebugger.unregister_message_capture(Wire.PROFILE_CAPTURE)
	if _was_on:
		EngineDebugger.profiler_enable(PROFILER, true)


func of_step(step_msec: float, reply: _Reply) -> Array[_FunctionTime]:
	var functions := _ranked(_total, LISTED_FOR_STEP)
	var sum := 0.0
	for function in functions:
		sum += function.self_ms
	if _total.is_empty():
		reply.warn(NO_TIMES)
	elif sum > step_msec * 1.05 + 1:
		reply.warn(COUNTED_TWICE)
	return functions


func of_frame(process_frame: int) -> Array[_FunctionTime]:
	return _ranked(_worst if _worst and _worst[0] == process_frame else [], LISTED_FOR_FRAME)


# An editor that has failed to answer once is not waited for again.
func _ask(is_last: bool) -> void:
	if _is_answered or is_last:
		_is_answered = false
		Uplink.send(Wire.PROFILE_WANTED, [is_last])
		Uplink.wait_until(func() -> bool: return _is_answered)


func _capture(_message: String, data: Array) -> bool:
	_is_answered = true
	if data:
		_signatures = data[0]
		_worst = data[1]
		_total = data[2]
	return true


func _ranked(frame: Array, most: int) -> Array[_FunctionTime]:
	var functions: Array[_FunctionTime] = []
	if frame.is_empty():
		return functions
	var start_at := SERVERS_AT + 1
	for _server: int in frame[SERVERS_AT]:
		start_at += 2 + frame[start_at + 1]
	for at in range(start_at + 1, frame.size(), 5):
		var function: _FunctionTime = _read.callv(frame.slice(at, at + 4))
		if function != null:
			functions.append(function)
	functions.sort_custom(_is_slower)
	# What a function spends in an untyped call of the engine is in nobody's own time.
	var longest: _FunctionTime = functions.reduce(_longer)
	var listed := functions.slice(0, most)
	if longest != null and not listed.has(longest):
		listed.append(longest)
	return listed


static func _is_slower(a: _FunctionTime, b: _FunctionTime) -> bool:
	return a.self_ms > b.self_ms


static func _longer(a: _FunctionTime, b: _FunctionTime) -> _FunctionTime:
	return b if b.total_ms > a.total_ms else a


# A signature is "path::line::Class.function". The path of a built-in script has "::" too.
func _read(id: int, calls: int, own_seconds: float, seconds: float) -> _FunctionTime:
	var parts := str(_signatures.get(id)).rsplit("::", true, 2)
	if calls == 0 or parts.size() < 3 or not Stacks.is_game([parts[0]]):
		return null
	var name := parts[2].substr(parts[2].find(".") + 1)
	if _unfinished.has([parts[0], name]):
		return null
	return _FunctionTime.new(
		parts[0], parts[1].to_int(), name, msec(own_seconds), msec(seconds), calls
	)
