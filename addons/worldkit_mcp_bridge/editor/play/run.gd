@tool
extends RefCounted
## All that the editor knows of one run of the game, from its launch until the next one.

const GameLog := preload("game_log.gd")
const _Halt := preload("halt.gd")
const _Reply := preload("../../core/reply.gd")
const Wire := preload("../../shared/wire.gd")

## After this long, a game that has not got ready no longer counts as starting.
const STARTING_MSEC := 20_000
const PING_MSEC := 200

var logs := GameLog.new()
var session_id := -1
## Why the game gets no probe, as a sentence; empty if it gets one.
var no_probe_reason := ""
## What the probe said when the scene was ready; empty before.
var greeting := {}
## Null unless the game stands in the debugger.
var halt: _Halt
## Empty until the run is over.
var ending := ""
var ending_frame := -1
## The probe's last answer to a ping: `frame`, `turn` and `stack`.
var pulse := {"frame": 0, "turn": -1, "stack": []}
var pulse_msec := 0
## For how long the pulses have found the game inside the same call of a script.
var stuck_msec := 0
## The game notices when this goes away with the editor. Nothing is ever read from it.
var tether := TCPServer.new()

var _session: EditorDebuggerSession
var _launched_msec := Time.get_ticks_msec()
var _is_probe_attached := false
var _has_said_farewell := false
var _next_ping_msec := 0
var _last_call_id := 0
## Call id → its answer, or null while it is awaited.
var _answers: Dictionary[int, _Reply] = {}


func connect_to(id: int, session: EditorDebuggerSession) -> void:
	session_id = id
	_session = session


func is_ready() -> bool:
	return not greeting.is_empty() or (session_id >= 0 and no_probe_reason != "")


func is_starting() -> bool:
	return not (is_ready() or halt != null or ending or is_overdue())


func is_overdue() -> bool:
	return Time.get_ticks_msec() > _launched_msec + STARTING_MSEC


## The first cause stands, except that only the editor knows that it killed the game.
func end(cause: String) -> void:
	if ending.is_empty() or cause == "stopped":
		ending = cause
		ending_frame = Engine.get_process_frames()
	halt = null
	tether.stop()


## How the game ended, given that nobody stopped it.
func own_ending() -> String:
	return "quit" if _has_said_farewell else ("crashed" if _is_probe_attached else "unknown")


func tell_engine(message: String, data: Array = []) -> void:
	if _session != null and ending.is_empty():
		_session.send_message(message, data)


func ping() -> void:
	if Time.get_ticks_msec() >= _next_ping_msec and halt == null:
		_next_ping_msec = Time.get_ticks_msec() + PING_MSEC
		_tell_probe(Wire.PING, [])


## Returns the call's id. [param msec] is the time that the probe may spend on it.
func open_call(name: String, args: Dictionary, msec: int) -> int:
	_last_call_id += 1
	_answers[_last_call_id] = null
	_tell_probe(Wire.CALL, [_last_call_id, name, args, msec])
	return _last_call_id


func is_answered(id: int) -> bool:
	return _answers[id] != null


## The answer, or null for a call that is hereby cancelled.
func close_call(id: int) -> _Reply:
	var answer := _answers[id]
	_answers.erase(id)
	if answer == null and not (halt != null and halt.is_deep):
		_tell_probe(Wire.CANCEL, [id])
	return answer


func take(message: String, data: Array) -> void:
	match message:
		"output":
			logs.add_output(data)
		"error":
			logs.add_engine_error(data)
		"request_quit":
			end("stopped")
		Wire.ATTACHED:
			_is_probe_attached = true
			# Complaints of the drivers as they start are not the game's.
			logs.take_errors()
		Wire.READY:
			greeting = data[0]
		Wire.FAREWELL:
			_has_said_farewell = true
		Wire.PULSE:
			var next: Dictionary = data[0]
			_take_pulse(next)
		Wire.ANSWER:
			var packed: Dictionary = data[1]
			if _answers.has(data[0]):
				_answers[data[0]] = Wire.unpack(packed)
				stuck_msec = 0
		_:
			if ending.is_empty():
				_take_halt_news(message, data)


func _tell_probe(message: String, data: Array) -> void:
	if _is_probe_attached:
		tell_engine("%s:%s" % [Wire.CAPTURE, message], data)


func _take_pulse(next: Dictionary) -> void:
	var now := Time.get_ticks_msec()
	var stack: Array = next.stack
	var last_stack: Array = pulse.stack
	var is_same_call: bool = (
		next.turn == pulse.turn
		and not (stack.is_empty() or last_stack.is_empty())
		and stack[-1].path == last_stack[-1].path
		and stack[-1].function == last_stack[-1].function
	)
	stuck_msec = stuck_msec + now - pulse_msec if is_same_call else 0
	pulse = next
	pulse_msec = now


func _take_halt_news(message: String, data: Array) -> void:
	if halt == null:
		if message == "debug_enter":
			halt = _Halt.new(data)
		elif message == "breaked":
			halt = _Halt.new([data[0], "see the editor's Debugger", false, _Halt.MAIN_THREAD])
		return
	match message:
		"continued":
			halt = null
			pulse.stack = []
			stuck_msec = 0
		"stack_dump":
			halt.take_stack(data)
			if halt.reason == "parse_error":
				# The engine logs it only once the game goes on.
				var line: int = halt.place().line
				logs.add_error("Parse Error: " + halt.message, str(halt.place().path), line)
		"stack_frame_vars", "stack_frame_var":
			if not halt.take_variables(message, data):
				return
			if _is_probe_attached and not halt.is_deep:
				_tell_probe(Wire.NAME, halt.object_ids())
			else:
				halt.finish({})
		Wire.NAMES:
			var names: Dictionary = data[0]
			halt.finish(names)
