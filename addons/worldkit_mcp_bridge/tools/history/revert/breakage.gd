@tool
extends RefCounted
## Finds the later work that depends on what a revert takes away. The files in which anybody has
## worked since are checked before and after, and a new finding in them is a conflict.

const _Checker := preload("../../../editor/check/checker.gd")
const _Diagnostic := preload("../../../generated/types/diagnostic.gd")
const _FileReverts := preload("file_reverts.gd")
const Findings := preload("../../../editor/check/findings.gd")
const _KeptValues := preload("../../../editor/scripts/kept_values.gd")
const _RevertJob := preload("revert_job.gd")
const TextFiles := preload("../../../editor/files/text_files.gd")
const _Timeline := preload("timeline.gd")

## For each of the two looks.
const TIME_MSEC := 15_000

var _job: _RevertJob
var _checker: _Checker
var _kept: _KeptValues
## The files with later work, and those to check: a fault in a script may show only in its scene.
var _worked := {}
var _files := []
var _earlier := {}
var _lost_earlier := {}
var _is_complete := true


func _init(job: _RevertJob, checker: _Checker, kept: _KeptValues) -> void:
	_job = job
	_kept = kept
	_checker = checker


## [param time] is that of the first action to revert. [param live] is the scene whose tab will be
## changed, or null. Both looks read it from there, since its file may give other findings.
func look_before(time: float, live: Node) -> void:
	_lost_earlier = _kept.newly_lost()
	var files := _job.timeline.worked_files.duplicate()
	var others := await _job.recorder.other_files.since(time, _job.request)
	for path in others + TextFiles.unsaved_paths():
		files[path] = true
	files.erase("")
	_worked = files.duplicate()
	for step: _Timeline._Step in _job.timeline.steps if _worked else []:
		files[step.file] = true
	_files = files.keys()
	_earlier = Findings.tally(await _look(live))


## [param live] is the scene whose tab has been changed, or null.
func look_after(live: Node, files: _FileReverts) -> void:
	_look_for_lost_values(files)
	for found in Findings.new_since(_earlier, await _look(live)):
		var is_lint := found.kind == _Diagnostic._Kind.SCRIPT
		is_lint = is_lint and found.severity == _Diagnostic._Severity.WARNING
		if is_lint or files.is_doomed(found.path) or not _is_complete:
			continue
		var place := " at line %d" % found.line if found.line > 0 else ""
		if _is_earlier_text(found, files) or found.path not in _worked:
			_job.request.warn("%s has a fault%s again: %s" % [found.path, place, found.message])
		else:
			var text := "Later work would break%s: %s" % [place, found.message]
			_job.conflict_in(found.path, text, _job.timeline.workers_in(found.path))
	if not _is_complete:
		_job.request.warn("There was no time to see whether later work breaks. godot_check tells.")


# The check cannot see these in an unsaved scene, since Godot drops a value with its export.
func _look_for_lost_values(files: _FileReverts) -> void:
	var lost := _kept.newly_lost()
	for value in lost:
		var file := lost[value]
		var is_replaced := _job.request.journal.notes.paths.has(file) or files.is_doomed(file)
		if not is_replaced and not _lost_earlier.has(value):
			var text := "Later work would be lost with its export: %s." % value
			_job.conflict_in(file, text, _job.timeline.workers_in(file))


# Taking back a fix brings its fault back, and that is as asked.
static func _is_earlier_text(found: _Diagnostic, files: _FileReverts) -> bool:
	if not files.earlier_texts.has(found.path):
		return false
	var line := TextFiles.read_saved(found.path).get_slice("\n", found.line - 1)
	return files.earlier_texts[found.path].split("\n").has(line)


func _look(live: Node) -> Array[_Diagnostic]:
	var found := []
	var sources := _checker.sources
	var request := _job.request
	var until_msec := Time.get_ticks_msec() + TIME_MSEC
	if _files and _is_complete and await sources.acquire(request):
		sources.count_as_unsaved(live)
		_is_complete = await _checker.update(request, until_msec)
		sources.count_as_unsaved(null)
		var exists := func(path: String) -> bool: return sources.file_at(path) != null
		var report := await _checker.run(
			_files.filter(exists) if _is_complete else [], request, until_msec
		)
		_is_complete = _is_complete and report.unchecked == 0
		for some: Array in report.found.values():
			found.append_array(some)
		sources.release(request)
	return Findings.in_order(found)
