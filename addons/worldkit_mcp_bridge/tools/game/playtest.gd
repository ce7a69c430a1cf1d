@tool
extends RefCounted
## One godot_playtest: a game of its own, from the launch to the verdict.

const Codes := preload("../../generated/codes.gd")
const Conversation := preload("../../editor/play/conversation.gd")
const _Launcher := preload("launcher.gd")
const Limits := preload("../../generated/limits.gd")
const _Page := preload("../../core/page.gd")
const PlaytestFile := preload("playtest_file.gd")
const _Request := preload("../request.gd")

const STEPS_BYTES := 12_000
const MAX_FAILURES := 12
const MAX_FAILURE_LENGTH := 400
## Failures that are surely the game's, and no mistake in the test.
const GAME_FAULTS: Array[String] = [
	Codes.GAME_HALTED, Codes.GAME_QUIT, Codes.GAME_CRASHED, Codes.GAME_UNRESPONSIVE
]

var _request: _Request
var _launcher: _Launcher
var _test: Dictionary
var _results := _Page.new(Limits.PLAYTEST_STEPS, STEPS_BYTES)
var _failures: Array[String] = []
var _errors := []
var _step_number := 0


func _init(request: _Request) -> void:
	_request = request
	_launcher = _Launcher.new(request)


func run() -> void:
	_test = _choose_test()
	var save_path := _request.text("save_path")
	if save_path and not _request.failed:
		save_path = PlaytestFile.check_place(save_path, _request)
	if _request.failed:
		return
	var options := {"frozen": true, "seed": _test.get_or_add("seed", 0)}
	if await _launcher.launch(str(_test.get("scene_path", "")), options, ["--skip-breakpoints"]):
		await _run_steps()
	_launcher.abandon()
	var is_game_at_fault := _request.code in GAME_FAULTS
	if _request.failed and not is_game_at_fault and _step_number == 0:
		return
	if save_path and (is_game_at_fault or not _request.failed):
		PlaytestFile.write(save_path, {"scene_path": _launcher.scene_path}.merged(_test), _request)
	_give_verdict()


func _choose_test() -> Dictionary:
	var args := _request.args
	if args.has("path") == args.has("steps"):
		_request.fail(Codes.INVALID_ARGUMENT, "Give exactly one of steps and path.")
		return {}
	var test := args.duplicate()
	if args.has("path"):
		test = PlaytestFile.read(str(args.path), _request)
		if args.has("scene_path") or args.get("seed") or args.get("allow_errors"):
			_request.warn("A kept test runs with its own scene_path, seed and allow_errors.")
	var steps: Array = test.get("steps", [])
	var has_picture := func(step: Dictionary) -> bool: return step.get("screenshots", 0) > 0
	if steps.filter(has_picture).size() > Limits.PICTURES:
		var text := "At most %d steps may take screenshots. Use a contact sheet."
		_request.fail(Codes.TOO_LARGE, text % Limits.PICTURES)
	return test


func _run_steps() -> void:
	var conversation := Conversation.new(_request, _request.editor.play)
	if not await conversation.open():
		return
	for step: Dictionary in _test.steps:
		_step_number += 1
		if not await conversation.relay("godot_step", step):
			return
		_judge(_request.data)
		if not _failures.is_empty():
			return


func _judge(result: Dictionary) -> void:
	if result.stopped_by == "time":
		_note_failure("Time ran out. Split the test, or run it headless.")
	elif result.has("unmet"):
		_note_failure("After %d frames: %s" % [result.frames, result.unmet])
	for failure: String in result.get("failures", []):
		_note_failure(failure)
	result.erase("failures")
	for error: Dictionary in _launcher.run.logs.take_errors():
		if _errors.size() < MAX_FAILURES:
			_errors.append(error)
		if not _test.get("allow_errors"):
			_note_failure("Error at %s:%d: %s" % [error.path, error.line, error.message])
	if not _results.add(result):
		_request.warn("The later steps' results are left out, for lack of room. Watch less.")


func _note_failure(text: String) -> void:
	if _failures.size() < MAX_FAILURES:
		_failures.append("%s: %s" % [_when(), text.left(MAX_FAILURE_LENGTH)])


func _when() -> String:
	return "Step %d" % _step_number if _step_number > 0 else "Start"


func _give_verdict() -> void:
	var data := {"steps": _results.items, "saved": _launcher.saved, "failures": _failures}
	if _request.failed:
		# The game is gone, so the advice on going on with it no longer applies.
		for advice: String in [Conversation.HALT_ADVICE, Conversation.LOOP_ADVICE]:
			_request.message = _request.message.trim_suffix(advice)
		_note_failure(_request.message)
		_request.message = "The playtest failed. %s: %s" % [_when(), _request.message]
		_errors += _launcher.run.logs.take_errors()
		_request.data.merge(data.merged({"passed": false, "errors": _errors}))
		return
	data.merge({"passed": _failures.is_empty(), "errors": _errors})
	var passed := "The playtest passed: %d step(s)." % _step_number
	_request.succeed("The playtest failed. " + _failures[0] if _failures else passed, data)
