@tool
extends RefCounted
## All that the editor knows of one run of the game, from its launch until the next one.

const _Ending := preload("../../generated/types/enums.gd")._Ending
const GameLog := preload("game_log.gd")
const _Halt := preload("halt.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _Recording := preload("recording.gd")
const _Reply := preload("../../core/reply.gd")
const _StackFrame := preload("../../generated/types/stack_frame.gd")
const _UserCopy := preload("user_copy.gd")
const Wire := preload("../../shared/wire.gd")

## After this long, a game that has not got ready no longer counts as starting.
const STARTING_MSEC := 20_000
## How long a game that has quit may take to end its process.
const EXIT_MSEC := 3000

var logs := GameLog.new()
## Null, and the id negative, until the game has connected to the debugger.
var session: EditorDebuggerSession
var session_id := -1
## Why the game gets no probe, as a sentence; empty if it gets one.
var no_probe_reason := ""
var is_headless := false
## Set, with the autoloads, when the probe says that the scene is ready.
var is_probe_ready := false
var autoloads := PackedStringArray()
## Null unless the game is halted in the debugger.
var halt: _Halt
var is_over := false
var ending := _Ending.UNKNOWN
var ending_frame := -1
## How the game will have ended if it goes without being stopped.
var own_ending := _Ending.UNKNOWN
## Negative unless it is known.
var exit_code := -1
## Only for a tool's game that is one process, and the editor's child.
var can_collect_exit_code := false
## Null if the game has the real user://.
var user_copy: _UserCopy
## Set if the game waits to be stopped because its user:// is here, and is not the copy.
var wrong_user_folder := ""
## When the last pulse came, which is the probe's answer to a ping, and where the game was then.
var pulse_msec := 0
var pulse_frame := 0
var pulse_stack: Array[_StackFrame] = []
## For how long the pulses have found the game inside the same call of a script.
var stuck_msec := 0
## The innermost call that all those pulses were in, which has the loop. Null if there is none.
var stuck_in: _StackFrame
## By the id of each call that is awaited: its answer, or null until that comes.
var answers: Dictionary[int, _Reply] = {}
## What the probe's present call has sent ahead of its answer, and the latest of its last words.
var notes: Array[Dictionary] = []
var last_words := {}
## The renderer that the project asks for and the one that it got; empty if they are the same.
var renderer_fallback := []
## Null unless the person's play is recorded.
var recording: _Recording
## The game notices when this goes away with the editor. Nothing is ever read from it.
var tether := TCPServer.new()

var _launched_msec := Time.get_ticks_msec()
var _process_id := 0
var _is_probe_attached := false
var _pulse_turn := -1
var _stuck_depth := 0


func is_ready() -> bool:
	return is_probe_ready or (session_id >= 0 and no_probe_reason != "")


func is_starting() -> bool:
	return not (is_ready() or halt != null or is_over or is_overdue())


func is_overdue() -> bool:
	return Time.get_ticks_msec() > _launched_msec + STARTING_MSEC


## The first cause stands, except that only the editor knows that it killed the game.
func end(cause: _Ending) -> void:
	if not is_over or cause == _Ending.STOPPED:
		is_over = true
		ending = cause
		ending_frame = Engine.get_process_frames()
	halt = null
	tether.stop()
	if user_copy != null:
		user_copy.remove()


## The editor discards the code once it notices that the game is gone, so this must come first.
func collect_exit_code() -> void:
	if _awaits_exit_code():
		exit_code = OS.get_process_exit_code(_process_id)


func tell_engine(message: String, data: Array = []) -> void:
	if session != null and not is_over:
		session.send_message(message, data)


func tell_probe(message: String, data: Array = []) -> void:
	if _is_probe_attached:
		tell_engine("%s:%s" % [Wire.CAPTURE, message], data)


func take(message: String, data: Array) -> void:
	match message:
		"output":
			logs.add_output(data)
		"error":
			logs.add_engine_error(data)
		"request_quit":
			end(_Ending.STOPPED)
		Wire.ATTACHED:
			_is_probe_attached = true
			_process_id = data[0]
			own_ending = _Ending.CRASHED
			# Complaints of the drivers as they start are not the game's.
			logs.take_errors()
			logs.own_start = logs.book.next_serial()
		Wire.READY:
			is_probe_ready = true
			is_headless = data[0]
			renderer_fallback = data[2]
			for name: String in data[1]:
				autoloads.append(NodeLookup.TREE_ROOT.path_join(name))
		Wire.FAREWELL:
			own_ending = _Ending.QUIT
			_wait_for_exit()
		Wire.RAW_OUTPUT:
			logs.add_output([[str(data[0]).trim_suffix("\n")], [0]])
		Wire.NOTE:
			notes.append(data[0])
		Wire.LAST_WORDS:
			last_words = data[0]
		Wire.RECORDED:
			recording.take.callv(data)
		Wire.WRONG_USER_FOLDER:
			wrong_user_folder = data[0]
		Wire.PULSE:
			_take_pulse.callv(data)
		Wire.ANSWER:
			if answers.has(data[0]):
				answers[data[0]] = Wire.unpack(data[1], _Reply.new())
				stuck_msec = 0
		_ when not is_over:
			_follow_halt(message, data)


func _awaits_exit_code() -> bool:
	return can_collect_exit_code and _process_id > 0 and exit_code < 0 and not is_over


# The link closes before the process ends, and the editor would then kill it.
func _wait_for_exit() -> void:
	var deadline := Time.get_ticks_msec() + EXIT_MSEC
	while _awaits_exit_code() and Time.get_ticks_msec() < deadline:
		OS.delay_msec(2)
		collect_exit_code()


# The turn changes whenever the game's code has returned to the engine.
func _take_pulse(frame: int, turn: int, stack_dump: Array) -> void:
	var now := Time.get_ticks_msec()
	var stack := _Halt.read_stack(stack_dump)
	var is_same_call := (
		turn == _pulse_turn
		and not (stack.is_empty() or pulse_stack.is_empty())
		and stack[-1].path == pulse_stack[-1].path
		and stack[-1].function == pulse_stack[-1].function
	)
	stuck_msec = stuck_msec + now - pulse_msec if is_same_call else 0
	_stuck_depth = mini(_stuck_depth, stack.size()) if is_same_call else stack.size()
	for depth in _stuck_depth if is_same_call else 0:
		if stack[-1 - depth].function != pulse_stack[-1 - depth].function:
			_stuck_depth = mini(_stuck_depth, depth)
	stuck_in = stack[-_stuck_depth] if _stuck_depth > 0 else null
	pulse_msec = now
	pulse_frame = frame
	pulse_stack = stack
	_pulse_turn = turn


func _follow_halt(message: String, data: Array) -> void:
	if halt == null:
		if message == "debug_enter":
			halt = _Halt.new(data)
		elif message == "breaked":
			halt = _Halt.new([data[0], "see the editor's Debugger", false, _Halt.MAIN_THREAD])
		return
	match message:
		"continued":
			halt = null
			pulse_stack = []
			stuck_msec = 0
		"stack_dump":
			halt.take_stack(data)
			if halt.reason == _Halt._Reason.PARSE_ERROR:
				# The engine logs it only once the game goes on.
				logs.add_error("Parse Error: " + halt.message, halt.place().path, halt.place().line)
		"stack_frame_vars", "stack_frame_var" when halt.take_variables(message, data):
			halt.is_complete = halt.is_deep or not _is_probe_attached
			if not halt.is_complete:
				tell_probe(Wire.NAME_OBJECTS, halt.object_ids.keys())
		Wire.NAMES:
			halt.object_names = data[0]
			halt.is_complete = true
