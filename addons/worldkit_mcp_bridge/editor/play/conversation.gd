@tool
extends RefCounted
## One task's questions to the running game, one at a time. Every wait also watches for the game to
## halt, end or hang, and records that as the failure. editor/generated/ asks with types.

const Codes := preload("../../generated/codes.gd")
const _Enums := preload("../../generated/types/enums.gd")
const Limits := preload("../../generated/limits.gd")
const _Play := preload("play.gd")
const _Record := preload("../../generated/types/record.gd")
const _Reply := preload("../../core/reply.gd")
const _Run := preload("run.gd")
const _StackFrame := preload("../../generated/types/stack_frame.gd")
const _Task := preload("../state/task.gd")
const Wire := preload("../../shared/wire.gd")

## Kept back from the task's time: for the probe to answer in, and for the failure to be sent.
const ANSWER_MSEC := 2000
const FAILURE_MSEC := 250
const PING_MSEC := 200
const SILENCE_MSEC := 2000
const MAX_STACK := 16
const HALT_ADVICE := " godot_debug goes on; godot_stop ends the game so that it can be mended."
const LOOP_ADVICE := " It still runs: a breakpoint there shows its variables, godot_stop ends it."
const ENDINGS: Dictionary[_Enums._Ending, String] = {
	_Enums._Ending.QUIT: "quit by itself",
	_Enums._Ending.CRASHED: "crashed",
	_Enums._Ending.STOPPED: "was stopped",
	_Enums._Ending.UNKNOWN: "quit or crashed",
}

## Null if no game was running when the conversation began.
var run: _Run
## Whether a failure says how to go on with the game. A caller that stops the game turns this off.
var gives_advice := true
## How long one call of a script may last, once the game is ready.
var stall_msec := Limits.GAME_STALL_MS
## Where the game was found, after GAME_UNRESPONSIVE.
var stuck_at: Array[_StackFrame] = []

var _task: _Task
var _play: _Play
var _outcome: _Reply
var _ping_msec := 0
var _reported_frame := 0


## Failures go to [param outcome], by default the task itself.
func _init(task: _Task, play: _Play, outcome: _Reply = null) -> void:
	_task = task
	_play = play
	_outcome = task if outcome == null else outcome
	run = play.live_run()


## Waits until the game can take calls.
func open() -> bool:
	if _play.run == null:
		_outcome.fail(Codes.GAME_NOT_RUNNING, "No game is running. Start one with godot_play.")
	elif run == null:
		var text := "No game is running; the last one %s. Start one with godot_play."
		_outcome.fail(Codes.GAME_NOT_RUNNING, text % _ending(_play.run), _ending_details(_play.run))
	elif await wait(func() -> bool: return run.is_ready() and run.halt == null):
		if run.no_probe_reason:
			var text := "Tools cannot reach into the game. " + run.no_probe_reason
			_outcome.fail(Codes.UNSUPPORTED, text)
	return not _outcome.failed


## Calls [param name] in the script [param handlers] of probe/handlers/. The answer's message,
## warnings, pictures and failure become the outcome's own. Null after a failure.
func ask(handlers: String, name: String, json: Dictionary) -> _Reply:
	var msec_left := _task.deadline_msec - Time.get_ticks_msec()
	var msec := maxi(msec_left - ANSWER_MSEC, msec_left >> 1)
	var id := get_instance_id()
	run.answers[id] = null
	run.notes.clear()
	run.last_words = {}
	run.tell_probe(Wire.CALL, [id, handlers, name, json, msec])
	await wait(func() -> bool: return run.answers[id] != null)
	var answer := run.answers[id]
	run.answers.erase(id)
	if answer == null:
		if run.halt == null or not run.halt.is_deep:
			run.tell_probe(Wire.CANCEL, [id])
		return null
	for warning in answer.warnings:
		_outcome.warn(warning)
	_outcome.images.append_array(answer.images)
	_outcome.say(answer.message)
	if answer.failed:
		_outcome.fail(answer.code, answer.message, answer.data)
	return null if _outcome.failed else answer


func wait(condition: Callable) -> bool:
	var began_msec := Time.get_ticks_msec()
	while not condition.call():
		if run != _play.live_run():
			_fail_for_ending()
		elif run.halt == null:
			run.collect_exit_code()
			_check_for_hang(began_msec)
		elif run.halt.is_complete:
			var text := run.halt.sentence() + (HALT_ADVICE if gives_advice else "")
			_outcome.fail(Codes.GAME_HALTED, text, run.halt.report().to_json())
		if _outcome.failed or not await _task.next_frame("the game"):
			return false
	return true


func _check_for_hang(began_msec: int) -> void:
	var now := Time.get_ticks_msec()
	if now - maxi(began_msec, _ping_msec) >= PING_MSEC:
		_ping_msec = now
		run.tell_probe(Wire.PING)
	var is_last_chance := now > _task.deadline_msec - FAILURE_MSEC
	var has_pulse := run.pulse_msec > began_msec
	# Loading and generating a world take long, and do so before the game is ready.
	var patience := stall_msec if run.is_ready() else _Run.STARTING_MSEC
	if has_pulse and run.stuck_msec >= (1 if is_last_chance else patience):
		stuck_at = run.pulse_stack.slice(0, MAX_STACK)
		var text := "The game has not come back from %s:%d for %d s: an endless loop, or long work."
		text %= [stuck_at[0].path, stuck_at[0].line, roundi(run.stuck_msec / 1000.0)]
		text += LOOP_ADVICE if gives_advice else ""
		_outcome.fail(Codes.GAME_UNRESPONSIVE, text, {"stack": _Record.to_jsons(stuck_at)})
	elif is_last_chance and now - maxi(run.pulse_msec, began_msec) > SILENCE_MSEC:
		var text := "The game is blocked in the engine: loading, or a deadlock. Wait, or stop it."
		_outcome.fail(Codes.GAME_UNRESPONSIVE, text, {"stack": []})
	elif run.session_id < 0 and run.is_overdue():
		var text := "The game never reached the editor. Check the project's run arguments."
		_outcome.fail(Codes.GAME_NOT_RUNNING, text)
	elif has_pulse and run.pulse_frame > _reported_frame:
		_reported_frame = run.pulse_frame
		_task.report_progress(_reported_frame, 0, "Frame %d" % _reported_frame)


func _fail_for_ending() -> void:
	var errors := run.logs.take_errors()
	var codes := {_Enums._Ending.QUIT: Codes.GAME_QUIT, _Enums._Ending.CRASHED: Codes.GAME_CRASHED}
	var text := "The game %s%s." % [_ending(run), "" if run.is_ready() else " as it started"]
	if not errors.is_empty():
		text += " It logged: %s" % errors[0].message
	text += ' godot_get_logs with target "game" has its output.'
	var details := _ending_details(run).merged({"errors": _Record.to_jsons(errors)})
	_outcome.fail(str(codes.get(run.ending, Codes.GAME_NOT_RUNNING)), text, details)


static func _ending(ended: _Run) -> String:
	var code := " with exit code %d" % ended.exit_code if ended.exit_code >= 0 else ""
	return ENDINGS[ended.ending] + code


static func _ending_details(ended: _Run) -> Dictionary:
	var details := {"ending": _Enums.ENDING_WORDS[ended.ending]}
	if ended.exit_code >= 0:
		details.exit_code = ended.exit_code
	return details
