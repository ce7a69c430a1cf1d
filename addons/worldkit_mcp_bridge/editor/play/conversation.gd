@tool
extends RefCounted
## One request's dealings with the game. Every wait also watches for a halt, an end and a hang, and
## records that as the failure.

const Codes := preload("../../generated/codes.gd")
const Limits := preload("../../generated/limits.gd")
const _Play := preload("play.gd")
const _Reply := preload("../../core/reply.gd")
const _Run := preload("run.gd")
const _Task := preload("../state/task.gd")

## Kept back from the request's time: for the probe to answer in, and for the failure to be sent.
const ANSWER_MSEC := 2000
const FAILURE_MSEC := 250
const SILENCE_MSEC := 2000
const MAX_STACK := 16
const HALT_ADVICE := " godot_debug goes on; godot_stop ends the game so that it can be mended."
const LOOP_ADVICE := " It still runs: a breakpoint there shows its variables, godot_stop ends it."
const ENDINGS: Dictionary[String, String] = {
	"quit": "quit by itself",
	"crashed": "crashed",
	"stopped": "was stopped",
	"unknown": "quit or crashed",
}

var run: _Run

var _task: _Task
var _play: _Play
var _outcome: _Reply
var _reported_frame := 0


## Failures go to [param outcome], by default the request itself.
func _init(task: _Task, play: _Play, outcome: _Reply = null) -> void:
	_task = task
	_play = play
	_outcome = task if outcome == null else outcome
	run = play.live_run()


## Waits until the game can take calls.
func open() -> bool:
	if run == null:
		_fail_for_no_game()
		return false
	if not await wait(func() -> bool: return run.is_ready() and run.halt == null):
		return false
	if run.no_probe_reason:
		_outcome.fail(Codes.UNSUPPORTED, "Tools cannot reach into the game. " + run.no_probe_reason)
	return not _outcome.failed


## The probe's reply, which may be a failure of its own; null if there is none.
func ask(name: String, args := {}) -> _Reply:
	var msec_left := _task.deadline_msec - Time.get_ticks_msec()
	var id := run.open_call(name, args, maxi(msec_left - ANSWER_MSEC, msec_left >> 1))
	await wait(run.is_answered.bind(id))
	return run.close_call(id)


## As [method ask], and makes the reply the request's own.
func relay(name: String, args: Dictionary) -> bool:
	var answer := await ask(name, args)
	if answer == null:
		return false
	for warning in answer.warnings:
		_outcome.warn(warning)
	_outcome.images.append_array(answer.images)
	if answer.failed:
		_outcome.fail(answer.code, answer.message, answer.data)
	_outcome.succeed(answer.message, answer.data)
	return not answer.failed


func wait(condition: Callable) -> bool:
	var began_msec := Time.get_ticks_msec()
	while not condition.call():
		if run != _play.live_run():
			_fail_for_ending()
		elif run.halt != null and run.halt.is_complete:
			_outcome.fail(Codes.GAME_HALTED, run.halt.sentence() + HALT_ADVICE, run.halt.to_data())
		elif run.halt == null:
			_check_pulse(began_msec)
		if _outcome.failed or not await _task.next_frame("the game"):
			return false
	return true


func _check_pulse(began_msec: int) -> void:
	var now := Time.get_ticks_msec()
	if now - began_msec >= _Run.PING_MSEC:
		run.ping()
	var is_last_chance := now > _task.deadline_msec - FAILURE_MSEC
	var is_fresh := run.pulse_msec > began_msec
	# Loading and generating a world take long, and do so before the game is ready.
	var patience := Limits.GAME_STALL_MS if run.is_ready() else _Run.STARTING_MSEC
	if is_fresh and run.stuck_msec >= (1 if is_last_chance else patience):
		var stack: Array = run.pulse.stack
		var text := "The game has not come back from %s:%d for %d s: an endless loop, or long work."
		text %= [stack[0].path, stack[0].line, roundi(run.stuck_msec / 1000.0)]
		var data := {"stack": stack.slice(0, MAX_STACK)}
		_outcome.fail(Codes.GAME_UNRESPONSIVE, text + LOOP_ADVICE, data)
	elif is_last_chance and now - maxi(run.pulse_msec, began_msec) > SILENCE_MSEC:
		var text := "The game is blocked in the engine: loading, or a deadlock. Wait, or stop it."
		_outcome.fail(Codes.GAME_UNRESPONSIVE, text, {"stack": []})
	elif run.session_id < 0 and run.is_overdue():
		var text := "The game never reached the editor. Check the project's run arguments."
		_outcome.fail(Codes.GAME_NOT_RUNNING, text)
	elif is_fresh and run.pulse.frame > _reported_frame:
		_reported_frame = run.pulse.frame
		_task.report_progress(_reported_frame, 0, "Frame %d" % _reported_frame)


func _fail_for_ending() -> void:
	var errors := run.logs.take_errors()
	var codes := {"quit": Codes.GAME_QUIT, "crashed": Codes.GAME_CRASHED}
	var text := "The game %s%s." % [ENDINGS[run.ending], "" if run.is_ready() else " as it started"]
	if not errors.is_empty():
		text += " It logged: %s" % errors[0].message
	text += ' godot_get_logs with target "game" has its output.'
	var code: String = codes.get(run.ending, Codes.GAME_NOT_RUNNING)
	_outcome.fail(code, text, {"ending": run.ending, "errors": errors})


func _fail_for_no_game() -> void:
	var last := _play.run
	if last == null:
		_outcome.fail(Codes.GAME_NOT_RUNNING, "No game is running. Start one with godot_play.")
	else:
		var text := "No game is running; the last one %s. Start one with godot_play."
		_outcome.fail(Codes.GAME_NOT_RUNNING, text % ENDINGS[last.ending], {"ending": last.ending})
