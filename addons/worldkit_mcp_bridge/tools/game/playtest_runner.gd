@tool
extends "launcher.gd"
## One godot_playtest: starts a game of its own, runs the script or the steps, and gives the
## verdict.

const _ChosenPlaytest := preload("chosen_playtest.gd")
const ClockCalls := preload("../../editor/generated/clock_calls.gd")
const _Condition := preload("../../generated/types/condition.gd")
const _History := preload("../../editor/undo/history.gd")
const Limits := preload("../../generated/limits.gd")
const _Page := preload("../../core/page.gd")
const _Playtest := preload("../../generated/tools/playtest.gd")
const PlaytestFile := preload("playtest_file.gd")
const _PlaytestPlan := preload("../../generated/types/playtest_plan.gd")
const PlaytestsCalls := preload("../../editor/generated/playtests_calls.gd")
const _PlaytestStep := preload("../../generated/types/playtest_step.gd")
const PlaytestText := preload("../../editor/play/playtest_text.gd")
const _Results := preload("../../editor/play/results.gd")
const _RunScript := preload("../../generated/probe_calls/run_script.gd")
const _RunStep := preload("../../generated/probe_calls/run_step.gd")
const _ScriptLine := preload("../../generated/types/script_line.gd")
const _ScriptVerdict := preload("script_verdict.gd")
const SnapshotFiles := preload("snapshot_files.gd")
const TextFiles := preload("../../editor/files/text_files.gd")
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

## Whether the dock shows the verdict.
var is_listed := true

var _test: _ChosenPlaytest
## Null until a script has begun.
var _script: _ScriptVerdict
var _result := _Playtest._Result.new(false, [], [], [], [])
var _step_page := _Page.new(Limits.PLAYTEST_STEPS, STEPS_BYTES).into(_result.steps)
var _step_number := 0
var _frame := 0


## [param history] may be null for a test that writes nothing.
func run(args: _Playtest._Args, history: _History) -> _Playtest._Result:
	_test = _ChosenPlaytest.new(args, _request)
	if not _request.failed:
		_test.settle(_choose_scene(_test.plan.scene_path))
	if _request.failed or not _test.check_compiles():
		return null
	var plan := _test.plan
	options.is_test = true
	options.is_frozen = true
	options.is_headless = args.headless
	options.wants_pictures = _test.wants_pictures()
	options.is_real_time = args.real_time
	options.may_restart = _test.source != ""
	options.random_seed = plan.seed
	set_up(plan.game_setup)
	user_data = args.user_data if args.has_user_data else _UserData.COPY
	if await launch(plan.scene_path) and await conversation.open():
		if _test.source:
			await _run_script(args.update_snapshots)
		else:
			await _run_steps(plan)
		await _finish()
	stop_own_game()
	var is_game_at_fault := _request.code in GAME_FAULTS
	if _request.failed and not is_game_at_fault and _step_number == 0 and _script == null:
		return null
	var is_kept := false
	if _test.save_path and (is_game_at_fault or not _request.failed):
		is_kept = PlaytestFile.write(_test.save_path, _test.text_to_keep(), history, _request)
	if is_kept:
		saved.append(_test.save_path)
		if user_data != _UserData.COPY:
			_request.warn("The file does not hold user_data. Give it again with each replay.")
	_give_verdict(is_kept, history)
	if is_listed:
		_list_result(args)
	return _result


func _run_script(updates_snapshots: bool) -> void:
	_script = _ScriptVerdict.new(_test, _result, _request)
	_script.updates_snapshots = updates_snapshots
	var folder := SnapshotFiles.folder_for(_test.path)
	var asked := _RunScript._Args.new(
		_test.source, _test.script_path(), _test.plan.allow_errors, folder, updates_snapshots
	)
	_script.ran = await PlaytestsCalls.run_script(conversation, asked)
	if _script.ran == null and conversation.run.last_words:
		_script.ran = _RunScript._Result.from_json(conversation.run.last_words)
	if _script.ran != null:
		for failure in _script.ran.failures:
			_result.failures.append(Wording.clipped(failure, MAX_FAILURE_LENGTH * 2))
	if not _request.failed:
		_judge_errors(_test.plan.allow_errors)


func _run_steps(plan: _PlaytestPlan) -> void:
	var paths := _unwanted_paths(plan)
	for step in plan.steps:
		_step_number += 1
		var ran := await _run_step(step, paths)
		if ran == null or not _judge(ran, plan.allow_errors):
			break


func _finish() -> void:
	# A game that called quit() in the last frame has not ended yet.
	if not _request.failed and (_result.failures.is_empty() or _msec_left() > STEP_MSEC):
		await ClockCalls.finish(conversation)
	var printed := conversation.run.logs.first_printed_error
	if printed and not _test.plan.allow_errors:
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
	_judge_errors(allows_errors)
	if not _step_page.add(ran.step):
		_request.warn("The later steps' results are left out, for lack of room. Watch less.")
	return _result.failures.is_empty()


func _judge_errors(allows_errors: bool) -> void:
	for error in conversation.run.logs.take_errors():
		if _result.errors.size() < MAX_FAILURES:
			_result.errors.append(error)
		if not allows_errors:
			_note_failure("Error at %s:%d: %s" % [error.path, error.line, error.message])


func _note_failure(text: String) -> void:
	if _result.failures.size() < MAX_FAILURES:
		_result.failures.append("%s: %s" % [_when(), Wording.clipped(text, MAX_FAILURE_LENGTH)])
	else:
		_request.warn("Only the first %d failures are listed." % MAX_FAILURES)


func _when() -> String:
	if _script != null:
		return _script.when()
	return "Step %d" % _step_number if _step_number > 0 else "Start"


func _give_verdict(is_kept: bool, history: _History) -> void:
	var afterword := " It is kept as %s." % _test.save_path if is_kept else ""
	_result.saved = saved
	if _request.failed:
		_note_failure(_request.message)
		_result.errors.append_array(conversation.run.logs.take_errors())
	if _script != null:
		_script.complete(conversation.run.logs, is_kept, history)
	_result.passed = _result.failures.is_empty()
	if not _result.passed and _step_number > 0 and FileAccess.file_exists(_test.path):
		var line := PlaytestText.line_of_step(TextFiles.read(_test.path), _step_number)
		_result.failed_at = _ScriptLine.new(_test.path, line)
	if _request.failed:
		var earlier := _result.failures[0] + " Then: " if _result.failures.size() > 1 else ""
		_request.message = "The playtest failed. %s%s: %s" % [
			earlier, _when(), _request.message + afterword
		]
		_request.add_details(_result.to_json())
	elif not _result.passed:
		_request.say("The playtest failed. " + _result.failures[0] + afterword)
	elif _script != null:
		_request.say("The playtest passed, at frame %d." % _result.frame + afterword)
	else:
		_request.say("The playtest passed: %d step(s)." % _step_number + afterword)


func _list_result(args: _Playtest._Args) -> void:
	var entry := _Results._Entry.new()
	var is_in_file := _test.path != "" and FileAccess.file_exists(_test.path)
	var replay := _Playtest._Args.new(_test.plan)
	if is_in_file:
		replay = _Playtest._Args.new(
			_PlaytestPlan.from_json({}) if _test.save_path else args.playtest_plan
		)
		replay.path = _test.path
	elif _test.source:
		replay.source = _test.source
	if args.has_user_data and args.user_data != _UserData.REAL:
		replay.user_data = args.user_data
	entry.playtest = replay.to_json()
	entry.name = _test.path if is_in_file else "Playtest of " + scene_path
	entry.has_passed = _result.passed
	entry.message = _request.message
	if _result.failed_at != null and is_in_file:
		entry.path = _result.failed_at.path
		entry.line = _result.failed_at.line
	_play.results.add(entry)
