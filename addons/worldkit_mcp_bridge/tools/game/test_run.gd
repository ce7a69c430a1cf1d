@tool
extends RefCounted
## One run of a project's tests, which may take many calls. It has parts, each with a game of its
## own: a playtest, or the files of a framework. A part goes on between calls, but begins only
## during one, since beginning saves files and stops any other game.

const _Activity := preload("../../editor/state/activity.gd")
const _Autosave := preload("autosave.gd")
const Codes := preload("../../generated/codes.gd")
const _FrameworkLauncher := preload("framework_launcher.gd")
const _FrameworkWatch := preload("tests/framework_watch.gd")
const Journal := preload("../../core/journal.gd")
const Limits := preload("../../generated/limits.gd")
const LogRelay := preload("../../core/log_relay.gd")
const _Outcome := preload("../../generated/types/enums.gd")._SnapshotOutcome
const _Play := preload("../../editor/play/play.gd")
const _Playtest := preload("../../generated/tools/playtest.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Request := preload("../request.gd")
const _RunTests := preload("../../generated/tools/run_tests.gd")
const Scratch := preload("../../editor/state/scratch.gd")
const _TestFile := preload("tests/test_file.gd")
const _TestKind := preload("../../generated/types/enums.gd")._TestKind
const _TestReport := preload("tests/test_report.gd")
const Wording := preload("../../core/wording.gd")

## Failures that no test is to blame for, and that the next one would meet too.
const OBSTACLES: Array[String] = [
	Codes.CANCELLED, Codes.GAME_NOT_RUNNING, Codes.UNSAVED_CHANGES, Codes.WRITE_FAILED
]
const OWN_FOLDER := Protocol.ADDON_PATH + "tools/game/"
## For a game to start in, beside a playtest's own time.
const START_MSEC := 10_000
const MAX_MESSAGE := 1500

var report := _TestReport.new()
## How many tests the files' text shows.
var expected := 0

var _args: _RunTests._Args
var _play: _Play
var _activity: _Activity
var _autosave: _Autosave
var _playtests: Array[_TestFile] = []
var _frameworks: Array[_FrameworkWatch] = []
## The part that runs; null if none does.
var _part: _Request


func _init(args: _RunTests._Args, play: _Play, activity: _Activity, autosave: _Autosave) -> void:
	_args = args
	_play = play
	_activity = activity
	_autosave = autosave


func plan(files: Array[_TestFile]) -> void:
	var by_kind: Array[Array] = [[], [], []]
	for file in files:
		expected += 1 if file.fault else file.count_named(_args.name)
		if file.fault:
			report.add(file.verdict("", false, file.fault, file.fault_line))
		else:
			by_kind[file.kind].append(file)
	_playtests.assign(by_kind[_TestKind.PLAYTEST])
	for kind: _TestKind in [_TestKind.GUT, _TestKind.GDUNIT4]:
		var own: Array[_TestFile] = []
		own.assign(by_kind[kind])
		if own:
			_frameworks.append(_FrameworkWatch.new(own, _args.name, _args.timeout * 1000, report))


func is_done() -> bool:
	var is_all_run := _playtests.is_empty() and _frameworks.is_empty()
	return _part == null and (is_all_run or report.notes.failed)


## Begins the next part, unless one runs. [param playtest] is the handler of godot_playtest.
func go_on(request: _Request, playtest: Callable) -> void:
	if _part != null or is_done():
		return
	_part = _Request.new(_activity)
	_part.client = request.client
	_part.root = EditorInterface.get_edited_scene_root()
	_part.journal = Journal.new()
	_part.scratch = Scratch.new()
	LogRelay.add(self)
	if _frameworks:
		await _run_framework(_frameworks[0])
	else:
		var file: _TestFile = _playtests.pop_front()
		await _run_playtest(file, playtest)
	LogRelay.remove(self)
	if _part.code in OBSTACLES:
		report.notes.fail(_part.code, _part.message)
	_part.is_finished = true
	_part = null


## The part that runs stops its game in its next frame.
func cancel(reason: String) -> void:
	if not is_done():
		report.notes.fail(Codes.GAME_NOT_RUNNING, reason)
	if _part != null:
		_part.is_cancelled = true


## The shell's watch for faults ends with each call, and a fault here may have lost a verdict.
func hear_error(error: Dictionary) -> void:
	var file: String = error.file
	if error.type == Logger.ERROR_TYPE_SCRIPT and file.begins_with(OWN_FOLDER):
		var text := "A fault in the addon; please report it: %s (%s:%d)."
		report.notes.fail(Codes.INTERNAL_ERROR, text % [error.message, file.get_file(), error.line])


func _run_framework(watch: _FrameworkWatch) -> void:
	report.running = watch.title()
	var launcher := _FrameworkLauncher.new(_part, _play, _activity, _autosave)
	_part.deadline_msec = Time.get_ticks_msec() + Limits.CALL_MS
	await launcher.launch_empty(_args.headless)
	_part.deadline_msec = _Request.NO_DEADLINE
	report.take_notes(_part, launcher.saved)
	if launcher.conversation == null or _part.code == Codes.UNSUPPORTED:
		report.notes.fail(_part.code, _part.message)
	else:
		await watch.follow(launcher.conversation, _part)
	launcher.stop_own_game()
	if watch.is_done() or _part.code in OBSTACLES:
		watch.add_to(_play.results)
		_frameworks.pop_front()


func _run_playtest(file: _TestFile, playtest: Callable) -> void:
	var began_msec := Time.get_ticks_msec()
	var seconds := _args.timeout if _args.timeout > 0 else Limits.TEST_SECONDS
	_part.deadline_msec = began_msec + START_MSEC + seconds * 1000
	_part.timeout_advice = ""
	report.running = file.path
	var asked := _Playtest._Args.from_json({"path": file.path, "headless": _args.headless})
	asked.update_snapshots = _args.update_snapshots
	var result: _Playtest._Result = await playtest.call(asked, _part)
	var saved := PackedStringArray() if result == null else result.saved
	report.take_notes(_part, saved, file.path + ": ")
	if _part.code in OBSTACLES:
		return
	var has_passed := result != null and result.passed and not _part.failed
	var failures := "" if result == null else "\n".join(result.failures)
	var message := "" if has_passed else failures if failures else _part.message
	var place: Dictionary = _part.data.get("failed_at", {})
	var line: int = result.failed_at.line if result and result.failed_at else place.get("line", 0)
	var verdict := file.verdict("", has_passed, Wording.clipped(message, MAX_MESSAGE), line)
	verdict.ms = Time.get_ticks_msec() - began_msec
	# Or a test whose snapshots were never committed would pass in CI for ever.
	var is_new := func(it: _Playtest._Snapshot) -> bool: return it.outcome == _Outcome.STORED
	if has_passed and not _args.update_snapshots and result.snapshots.any(is_new):
		verdict.passed = false
		verdict.skipped = true
		verdict.message = "It had no snapshots to compare with, and stored them. Commit those."
	report.add(verdict)
