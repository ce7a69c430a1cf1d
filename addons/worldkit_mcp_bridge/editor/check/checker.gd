@tool
extends "../scripts/diagnostics.gd"
## Checks files of the project, and keeps each one's findings until something that they rest on
## changes. Its user has acquired the sources, and updated them through [method update].

const _CompiledScripts := preload("compiled_scripts.gd")
const _FileCheck := preload("file_check.gd")
const _Pace := preload("../../core/pace.gd")
const _Sources := preload("../code/sources.gd")
const _Task := preload("../state/task.gd")
const _UidTable := preload("../intake/uid_table.gd")

const PROGRESS_MSEC := 250

var sources: _Sources

var _uids: _UidTable
var _compiled: _CompiledScripts
var _results: Dictionary[String, _Result] = {}
var _changed_keys := {}


## What the rules found in one file, and the keys of all that they asked for.
class _Result:
	var found: Array[_Diagnostic]
	var reads: Dictionary
	var is_counted: bool
	var is_unreadable: bool
	## Those findings with the compiler's, and the list that the compiler gave.
	var joined: Array
	var compiled: Variant


class _Report:
	## By the file that was checked. A finding may lie in another, such as in a scene's script.
	var found: Dictionary[String, Array] = {}
	## The set of those files that are code, scenes, resources or playtests.
	var counted := {}
	## How many files there was no time for.
	var unchecked := 0


func _init(project: _Sources, uids: _UidTable) -> void:
	sources = project
	_uids = uids
	_compiled = _CompiledScripts.new(sources)
	sources.changed.connect(_on_changed)


## After a fault in the addon, which may have cut a rule short.
func forget_results() -> void:
	_results.clear()


## As [method Sources.update]. [param is_wanted] may tell which files are about to be checked. The
## first time, their scripts are then compiled while another thread reads the project.
func update(task: _Task, until_msec: int, drafts := {}, is_wanted := Callable()) -> bool:
	var is_first := sources.all_files().is_empty() and is_wanted.is_valid()
	var meanwhile := _compiled.compile_ahead.bind(is_wanted) if is_first else Callable()
	if not await sources.update(task, drafts, until_msec, meanwhile):
		return false
	_compiled.forget_outdated(is_first)
	if _changed_keys.has(_Sources.SETTINGS):
		_results.clear()
	for path: String in _results.keys():
		if _share_a_key(_results[path].reads, _changed_keys):
			_results.erase(path)
	_changed_keys.clear()
	return true


## It stops at [param until_msec], and a later run goes on from there.
func run(files: Array, task: _Task, until_msec: int) -> _Report:
	var report := _Report.new()
	var pace := _Pace.new(task.next_frame, "the check", _Pace.LONG_SLICE_USEC)
	var progress_msec := Time.get_ticks_msec()
	var templates := _CompiledScripts.templates_folder()
	var work := files.filter(func(path: String) -> bool: return not path.begins_with(templates))
	var duplicates := _duplicate_uids()
	var next := 0
	while next < work.size() and Time.get_ticks_msec() < until_msec and not task.failed:
		var path: String = work[next]
		next += 1
		var result: _Result = _results.get(path)
		if result == null or not is_same(result.compiled, _compiled.of(path)):
			if await _bring_up_to_date(path, pace):
				next = 0
			result = _results.get(path)
		if result != null and not task.failed:
			report.found[path] = result.joined + duplicates.get(path, [])
			if result.is_counted:
				report.counted[path] = true
		if pace.is_due() and await pace.pause():
			if Time.get_ticks_msec() > progress_msec + PROGRESS_MSEC:
				progress_msec = Time.get_ticks_msec()
				task.report_progress(report.found.size(), work.size(), "Checking")
	report.unchecked = work.size() - report.found.size()
	return report


func _on_changed(keys: Dictionary) -> void:
	_changed_keys.merge(keys)


static func _share_a_key(one: Dictionary, other: Dictionary) -> bool:
	if one.size() > other.size():
		return _share_a_key(other, one)
	for name: String in one:
		if other.has(name):
			return true
	return false


# True if that has made the findings of other files outdated.
func _bring_up_to_date(path: String, pace: _Pace) -> bool:
	if not _results.has(path):
		await _apply_rules(path, pace)
	var result: _Result = _results.get(path)
	if result == null:
		return false
	var has_code := not result.is_unreadable and sources.file_at(path).outlines
	var is_due: bool = has_code and _compiled.of(path) == null
	var has_outdated := is_due and await _compiled.compile(path, pace)
	var compiled: Array = _compiled.of(path) if has_code and _compiled.of(path) else []
	result.compiled = _compiled.of(path)
	result.joined = _joined(result, compiled)
	if has_code and result.compiled == null:
		_results.erase(path)
	return has_outdated


func _apply_rules(path: String, pace: _Pace) -> void:
	var check: _FileCheck = null
	sources.wanted.clear()
	while check == null or sources.wanted:
		await sources.load_wanted(pace)
		sources.start_work()
		check = _FileCheck.new(sources, path)
		await check.check(pace)
	var result := _Result.new()
	result.found = check.found
	result.reads = sources.reads
	result.is_counted = check.is_counted
	result.is_unreadable = check.is_unreadable
	sources.start_work()
	if await pace.pause_if_due():
		_results[path] = result


# One finding for a line is enough. The compiler's stands, unless ours names a file that was meant.
func _joined(result: _Result, compiled: Array) -> Array:
	if compiled.is_empty() and result.found.is_empty():
		return []
	var failed_lines := compiled.filter(is_error).map(_line_key)
	var missing_lines := result.found.filter(_is_missing_file).map(_line_key)
	var stands := func(it: _Diagnostic) -> bool: return _line_key(it) not in missing_lines
	var found := compiled.filter(stands)
	for one in result.found:
		if _is_missing_file(one) or _line_key(one) not in failed_lines:
			found.append(one)
	return found.map(_in_its_file)


# A built-in script's lines count from the start of its scene's file.
func _in_its_file(diagnostic: _Diagnostic) -> _Diagnostic:
	var holder := sources.text_model(diagnostic.path.get_slice("::", 0))
	var built_in: Dictionary = {} if holder == null else holder.built_ins.get(diagnostic.path, {})
	if built_in.get("line", 0) == 0:
		return diagnostic
	var line: int = diagnostic.line + built_in.line - 1
	var moved := _Diagnostic.new(holder.path, line, diagnostic.severity, diagnostic.kind, "")
	moved.message = diagnostic.message
	moved.set_meta(CAUSES, diagnostic.get_meta(CAUSES, []))
	return moved


# By file.
func _duplicate_uids() -> Dictionary:
	var found := {}
	var duplicates := _uids.duplicates()
	for uid in duplicates:
		for path: String in duplicates[uid]:
			var others := duplicates[uid].filter(func(it: String) -> bool: return it != path)
			var text := "Its %s is a duplicate: %s has it too, and Godot loads only one by it."
			text += " In the copy, delete the .uid file, or the uid in its heading or .import file."
			text %= [ResourceUID.id_to_text(uid), Wording.listed(others, 3)]
			found[path] = [error(_Kind.UID, path, 1, text)]
	return found


static func _is_missing_file(diagnostic: _Diagnostic) -> bool:
	return diagnostic.kind == _Kind.DEPENDENCY and is_error(diagnostic)


static func _line_key(diagnostic: _Diagnostic) -> String:
	return "%s:%d" % [diagnostic.path, diagnostic.line]
