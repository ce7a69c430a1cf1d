@tool
extends "launcher.gd"
## One godot_playtest: starts a game of its own, runs the steps, and gives the verdict.

const ClockCalls := preload("../../editor/generated/clock_calls.gd")
const _Condition := preload("../../generated/types/condition.gd")
const _History := preload("../../editor/undo/history.gd")
const Limits := preload("../../generated/limits.gd")
const _Page := preload("../../core/page.gd")
const _Playtest := preload("../../generated/tools/playtest.gd")
const PlaytestFile := preload("playtest_file.gd")
const _PlaytestPlan := preload("../../generated/types/playtest_plan.gd")
const _PlaytestStep := preload("../../generated/types/playtest_step.gd")
const _RunStep := preload("../../generated/probe_calls/run_step.gd")
const _StepResult := _RunStep._StepResult
const StepsCalls := preload("../../editor/generated/steps_calls.gd")
const Wording := preload("../../core/wording.gd")

const STEPS_BYTES := 12_000
## With less time left, no further step begins.
const STEP_MSEC := 3000
const MAX_FAILURES := 12
const MAX_FAILURE_LENGTH := 400
## Failures that are surely the game's, and no mistake in the test.
const GAME_FAULTS: Array[String] = [
	Codes.GAME_HALTED, Codes.GAME_QUIT, Codes.GAME_CRASHED, Codes.GAME_UNRESPONSIVE
]

var _result := _Playtest._Result.new(false, [], [], [], [])
var _step_page := _Page.new(Limits.PLAYTEST_STEPS, STEPS_BYTES).into(_result.steps)
var _step_number := 0
var _frame := 0


func run(args: _Playtest._Args, history: _History) -> _Playtest._Result:
	var plan := _choose_plan(args)
	var save_path := args.save_path
	if save_path and not _request.failed:
		save_path = PlaytestFile.check_place(save_path, _request)
	if _request.failed:
		return null
	options.is_test = true
	options.is_frozen = true
	options.is_headless = args.headless
	options.random_seed = plan.seed
	user_data = args.user_data if args.has_user_data else _UserData.COPY
	if await launch(plan.scene_path) and await conversation.open():
		await _run_steps(plan)
	stop_own_game()
	var is_game_at_fault := _request.code in GAME_FAULTS
	if _request.failed and not is_game_at_fault and _step_number == 0:
		return null
	var is_kept := false
	if save_path and (is_game_at_fault or not _request.failed):
		plan.scene_path = scene_path
		is_kept = PlaytestFile.write(save_path, plan, history, _request)
	if is_kept:
		saved.append(save_path)
		if user_data != _UserData.COPY:
			_request.warn("The file does not hold user_data. Give it again with each replay.")
	_give_verdict(" It is kept as %s." % save_path if is_kept else "")
	return _result


func _choose_plan(args: _Playtest._Args) -> _PlaytestPlan:
	var plan := args.playtest_plan
	if args.has_path == plan.has_steps:
		_request.fail(Codes.INVALID_ARGUMENT, "Give exactly one of steps and path.")
	elif args.has_path:
		if plan.has_scene_path or plan.seed != 0 or plan.allow_errors:
			_request.warn("A kept test runs with its own scene_path, seed and allow_errors.")
		plan = PlaytestFile.read(args.path, _request)
	if _request.failed:
		return null
	var pictures := 0
	for step in plan.steps:
		pictures += signi(step.step_plan.screenshots)
	if pictures > Limits.PICTURES:
		var text := "At most %d steps may take screenshots. Use a contact sheet."
		_request.fail(Codes.TOO_LARGE, text % Limits.PICTURES)
	return plan


func _run_steps(plan: _PlaytestPlan) -> void:
	var paths := _unwanted_paths(plan)
	for step in plan.steps:
		_step_number += 1
		var ran := await _run_step(step, paths)
		if ran == null or not _judge(ran, plan.allow_errors):
			break
	# A game that called quit() in the last frame has not ended yet.
	if not _request.failed and (_result.failures.is_empty() or _msec_left() > STEP_MSEC):
		await ClockCalls.finish(conversation)
	var printed := conversation.run.logs.first_printed_error
	if printed and not plan.allow_errors:
		_request.warn("The game called printerr(), which fails no test. First: %s" % printed)


func _run_step(step: _PlaytestStep, later_paths: PackedStringArray) -> _RunStep._Result:
	if _step_number > 1 and _msec_left() < STEP_MSEC:
		return _RunStep._Result.new(_StepResult.new(0, _frame, _StepResult._StoppedBy.TIME), [])
	var asked := _RunStep._Args.new(step)
	asked.is_test = true
	asked.later_paths = later_paths
	return await StepsCalls.run_step(conversation, asked)


func _msec_left() -> int:
	return _request.deadline_msec - Time.get_ticks_msec()


# The nodes that must be absent at some time. Whether they were ever there shows a misspelt path.
func _unwanted_paths(plan: _PlaytestPlan) -> PackedStringArray:
	var paths := PackedStringArray()
	for step in plan.steps:
		for condition: _Condition in [step.step_plan.until] + step.expect:
			if condition != null and condition.comparison == _Condition._Comparison.ABSENT:
				paths.append(condition.node_path if condition.has_node_path else ".")
	return paths


# False if the step has failed.
func _judge(ran: _RunStep._Result, allows_errors: bool) -> bool:
	_frame = ran.step.frame
	if ran.step.stopped_by == _StepResult._StoppedBy.TIME:
		_note_failure("Time ran out. Split the test, or run it headless.")
	elif ran.step.has_unmet:
		_note_failure("After %d frames: %s" % [ran.step.frames, ran.step.unmet])
	for failure in ran.failures:
		_note_failure(failure)
	for error in conversation.run.logs.take_errors():
		if _result.errors.size() < MAX_FAILURES:
			_result.errors.append(error)
		if not allows_errors:
			_note_failure("Error at %s:%d: %s" % [error.path, error.line, error.message])
	if not _step_page.add(ran.step):
		_request.warn("The later steps' results are left out, for lack of room. Watch less.")
	return _result.failures.is_empty()


func _note_failure(text: String) -> void:
	if _result.failures.size() < MAX_FAILURES:
		_result.failures.append("%s: %s" % [_when(), Wording.clipped(text, MAX_FAILURE_LENGTH)])
	else:
		_request.warn("Only the first %d failures are listed." % MAX_FAILURES)


func _when() -> String:
	return "Step %d" % _step_number if _step_number > 0 else "Start"


func _give_verdict(afterword: String) -> void:
	_result.saved = saved
	if _request.failed:
		_note_failure(_request.message)
		_request.message = "The playtest failed. %s: %s" % [_when(), _request.message + afterword]
		_result.errors.append_array(conversation.run.logs.take_errors())
		_request.add_details(_result.to_json())
	elif _result.failures.is_empty():
		_result.passed = true
		_request.say("The playtest passed: %d step(s)." % _step_number + afterword)
	else:
		_request.say("The playtest failed. " + _result.failures[0] + afterword)
