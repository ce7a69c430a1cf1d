@tool
extends RefCounted
## Turns what the probe says of a scripted playtest into the result of godot_playtest.

const _ChosenPlaytest := preload("chosen_playtest.gd")
const _GameLog := preload("../../editor/play/game_log.gd")
const _History := preload("../../editor/undo/history.gd")
const _Outcome := preload("../../generated/types/enums.gd")._SnapshotOutcome
const _Playtest := preload("../../generated/tools/playtest.gd")
const _Request := preload("../request.gd")
const _RunScript := preload("../../generated/probe_calls/run_script.gd")
const _ScriptLine := preload("../../generated/types/script_line.gd")
const _Severity := preload("../../generated/types/enums.gd")._Severity
const SnapshotFiles := preload("snapshot_files.gd")
const Wording := preload("../../core/wording.gd")

const MAX_PRINTS := 60
const PRINT_LENGTH := 200

## As far as the script came; null if the game could not tell.
var ran: _RunScript._Result
var updates_snapshots := false

var _test: _ChosenPlaytest
var _result: _Playtest._Result
var _request: _Request


func _init(test: _ChosenPlaytest, result: _Playtest._Result, request: _Request) -> void:
	_test = test
	_result = result
	_request = request


## As the start of a failure.
func when() -> String:
	return "Line %d, frame %d" % [ran.line, ran.frame] if ran != null and ran.line > 0 else "Start"


## Call when all failures are known. [param is_kept] says that the test is in its file.
func complete(logs: _GameLog, is_kept: bool, history: _History) -> void:
	_add_prints(logs)
	if ran == null:
		return
	_result.frame = ran.frame
	if ran.has_value:
		_result.value = ran.value
	var untaken := _untaken_snapshots()
	if untaken and _result.failures.is_empty() and not updates_snapshots:
		var text := "It took no snapshot for %s. If that is meant, run it with update_snapshots."
		_result.failures.append(text % Wording.listed(untaken))
	var has_passed := _result.failures.is_empty()
	if not has_passed:
		_result.failed_at = _ScriptLine.new(_test.script_path(), ran.line)
		if ran.locals:
			_result.locals = ran.locals
		if ran.hint:
			_request.warn(ran.hint)
	_list_snapshots(has_passed and (is_kept or _test.save_path.is_empty()), untaken, history)


func _add_prints(logs: _GameLog) -> void:
	var lines := PackedStringArray()
	for entry in logs.book.entries_from(logs.own_start):
		if entry.severity == _Severity.INFO:
			var times := " (%d times)" % entry.count if entry.has_count else ""
			lines.append(Wording.clipped(entry.message, PRINT_LENGTH) + times)
	if lines.size() > MAX_PRINTS:
		_request.warn('Only the last prints are here. godot_get_logs with target "game" has more.')
	if lines:
		_result.prints = lines.slice(-MAX_PRINTS)


# The stored ones. A test that has no file shares its folder with others.
func _untaken_snapshots() -> PackedStringArray:
	var names := SnapshotFiles.names_for(_test.path) if _test.path else PackedStringArray()
	for snapshot in ran.snapshots:
		names.erase(snapshot.file)
	return names


func _list_snapshots(may_store: bool, old: PackedStringArray, history: _History) -> void:
	var files: Dictionary[String, PackedByteArray] = {}
	for snapshot in ran.snapshots:
		if snapshot.outcome == _Outcome.STORED:
			files[snapshot.file] = Marshalls.base64_to_raw(snapshot.base64)
	var are_stored := may_store and not (files.is_empty() and old.is_empty())
	are_stored = are_stored and SnapshotFiles.store(_test.path, files, old, history, _request)
	for snapshot in ran.snapshots:
		var path := SnapshotFiles.folder_for(_test.path).path_join(snapshot.file)
		if are_stored or snapshot.outcome != _Outcome.STORED:
			_result.snapshots.append(_Playtest._Snapshot.new(snapshot.name, path, snapshot.outcome))
	var names := Wording.listed(PackedStringArray(files.keys()))
	if are_stored and old:
		_request.warn("Deleted, since the test no longer takes them: %s." % Wording.listed(old))
	if are_stored and files:
		_request.warn("Stored, and so not compared in this run: %s." % names)
	elif files and not may_store:
		_request.warn("Only a test that passes stores its snapshots, so not stored: %s." % names)
