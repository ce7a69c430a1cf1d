@tool
extends RefCounted
## The calls of godot_run_tests. Each starts a run or takes one up, and waits for as long as it may.

const _Activity := preload("../../editor/state/activity.gd")
const _Autosave := preload("autosave.gd")
const _Cursors := preload("../../core/cursors.gd")
const _Play := preload("../../editor/play/play.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Request := preload("../request.gd")
const _RunTests := preload("../../generated/tools/run_tests.gd")
const _TestFinder := preload("tests/test_finder.gd")
const _TestRun := preload("test_run.gd")

const SCOPE := "tests"
## Kept back from the call's time, for the answer.
const ANSWER_MSEC := 3000
## With less time left than this and the answer's, no game is started.
const START_MSEC := 3000

var _finder: _TestFinder
var _cursors: _Cursors
var _play: _Play
var _activity: _Activity
var _autosave: _Autosave
## Null before the first run.
var _latest: _TestRun


func _init(
	finder: _TestFinder, cursors: _Cursors, play: _Play, activity: _Activity, autosave: _Autosave
) -> void:
	_finder = finder
	_cursors = cursors
	_play = play
	_activity = activity
	_autosave = autosave


## [param playtest] is the handler of godot_playtest.
func answer(args: _RunTests._Args, request: _Request, playtest: Callable) -> _RunTests._Result:
	var state := (
		_cursors.resume(args.cursor, SCOPE, request)
		if args.has_cursor
		else {"run": await _start(args, request), "listed": [0, 0, 0] as Array[int]}
	)
	if request.failed:
		return null
	var run: _TestRun = state.run
	await _wait_for(run, request, playtest)
	var listed: Array[int] = state.listed
	return _page_of(run, listed.duplicate(), request)


func _start(args: _RunTests._Args, request: _Request) -> _TestRun:
	var scope := ProjectPaths.resolve_existing(args.path, request) if args.has_path else "res://"
	if request.failed:
		return null
	var run := _TestRun.new(args, _play, _activity, _autosave)
	run.plan(await _finder.find(scope, args.name, request))
	if run.is_done() or request.failed:
		return run
	while _latest != null and not _latest.is_done() and not request.failed:
		request.warn("An earlier run of tests was not done, and has been ended.")
		_latest.cancel("Another run of tests began.")
		await request.next_frame("the earlier run to end")
	_latest = run
	return run


func _wait_for(run: _TestRun, request: _Request, playtest: Callable) -> void:
	var told := -1
	var until_msec := request.deadline_msec - ANSWER_MSEC
	while not run.is_done() and Time.get_ticks_msec() < until_msec:
		if Time.get_ticks_msec() < until_msec - START_MSEC:
			@warning_ignore("missing_await")
			run.go_on(request, playtest)
		if run.report.size() > told:
			told = run.report.size()
			request.report_progress(told, maxi(run.expected, told), run.report.running)
		await request.skip_frame()
		if request.is_cancelled or request.is_finished:
			run.cancel("The call was cancelled.")


func _page_of(run: _TestRun, listed: Array[int], request: _Request) -> _RunTests._Result:
	var report := run.report
	var result := report.page(listed, run.is_done())
	var unlisted := report.size() - listed[0] - listed[1] - listed[2]
	if unlisted > 0 or not result.done:
		result.cursor = _cursors.issue(SCOPE, {"run": run, "listed": listed})
	for warning in report.notes.warnings:
		request.warn(warning)
	report.notes.warnings.clear()
	var rest := " %d more are not listed here; cursor lists them." % unlisted if unlisted else ""
	if report.notes.failed:
		var text := "Not all tests ran. %s Until then: %s"
		text %= [report.notes.message, report.summary() + rest]
		request.fail(report.notes.code, text, result.to_json())
	elif not result.done:
		var text := "Not done yet, at %s. Pass cursor to go on. So far: %s"
		request.say(text % [report.running, report.summary()])
	elif report.size() == 0:
		request.say(
			"No test was found, so nothing passed. Tests are playtests (.json, or .gd with"
			+ " func run(game)) and scripts that extend GutTest or GdUnitTestSuite."
			+ " Check path and name."
		)
	else:
		var outcome := (
			"Passed" if result.passed else "Failed" if report.failed else "Nothing passed"
		)
		request.say("%s: %s" % [outcome, report.summary() + rest])
	return result
