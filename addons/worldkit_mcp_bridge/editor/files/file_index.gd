@tool
extends RefCounted
## The project's files as they are on disk, imported or not, and who depends on whom. Left out:
## sidecar and hidden files, folders that the editor ignores, and all that is off limits.

const FileEdits := preload("file_edits.gd")
const _Survey := preload("survey.gd")
const _Task := preload("../state/task.gd")
const Uids := preload("../../core/uids.gd")

## A small project's survey ends within this time, and then costs no frame.
const SPIN_USEC := 3000

var _survey := _Survey.new()
var _surveyed_frame := -1
var _surveyed_revision := -1
var _next: _Survey
var _task := -1
var _task_revision := -1


func close() -> void:
	_collect()


## Looks at the disk on another thread, so that the other calls cost little in the frame in which
## it returns.
func scan_in_background(task: _Task) -> bool:
	if _is_fresh():
		return true
	# A survey that is under way may have passed a file before it changed.
	if not await _await_task(task):
		return false
	_next = _Survey.new()
	_task_revision = FileEdits.revision
	_task = WorkerThreadPool.add_task(_next.take.bind(_survey.folders, _survey.holders), true)
	var spin_end := Time.get_ticks_usec() + SPIN_USEC
	while not WorkerThreadPool.is_task_completed(_task) and Time.get_ticks_usec() < spin_end:
		OS.delay_usec(50)
	if not await _await_task(task):
		return false
	_surveyed_frame = Engine.get_process_frames()
	_surveyed_revision = _task_revision
	return true


## Sorted.
func all_files() -> PackedStringArray:
	return _current().files.duplicate()


## The file itself, or the files at any depth in a folder.
func files_in(path: String) -> PackedStringArray:
	var files := _current().files
	if path == "res://" or not DirAccess.dir_exists_absolute(path):
		return files.duplicate() if path == "res://" else PackedStringArray([path])
	# "0" is the character after "/".
	return files.slice(files.bsearch(path + "/"), files.bsearch(path + "0"))


## The res:// paths that a file names, whether they exist or not.
func dependencies(path: String) -> PackedStringArray:
	var found := {}
	var holder: Dictionary = _current().holders.get(path, {"targets": {}})
	for target: String in holder.targets:
		found[Uids.path_of(target)] = true
	found.erase(path)
	return _sorted(found)


## The other files that name this file, or anything in this folder, by path or by uid. Project
## settings count as res://project.godot.
func dependants(path: String) -> PackedStringArray:
	var found := {}
	var holders := _current().holders
	if DirAccess.dir_exists_absolute(path):
		var prefix := path.path_join("")
		for file in holders:
			for target: String in {} if file.begins_with(prefix) else holders[file].targets:
				if Uids.path_of(target).path_join("").begins_with(prefix):
					found[file] = true
		return _sorted(found)
	var uid := Uids.of(path)
	for file in holders:
		var targets: Dictionary = holders[file].targets
		if file != path and (targets.has(path) or targets.has(uid)):
			found[file] = true
	return _sorted(found)


## The other scripts that use a class_name which this file, or one in this folder, declares.
func class_users(path: String) -> PackedStringArray:
	var prefix := path.path_join("")
	var names := PackedStringArray()
	for entry in ProjectSettings.get_global_class_list():
		if str(entry.path).path_join("").begins_with(prefix):
			names.append(str(entry["class"]))
	var found := {}
	if not names.is_empty():
		var word := RegEx.create_from_string(r"(?<![\w.$%%])(?:%s)(?!\w)" % "|".join(names))
		var holders := _current().holders
		for file in holders:
			var code: String = holders[file].get("code", "")
			if code and word.search(code) != null and not (file + "/").begins_with(prefix):
				found[file] = true
	return _sorted(found)


## The dependants, and the users of a class.
func users(path: String) -> PackedStringArray:
	var found := {}
	for file in dependants(path) + class_users(path):
		found[file] = true
	return _sorted(found)


func _is_fresh() -> bool:
	var is_same_frame := _surveyed_frame == Engine.get_process_frames()
	return is_same_frame and _surveyed_revision == FileEdits.revision


func _current() -> _Survey:
	if not _is_fresh():
		_collect()
		var old := _survey
		_survey = _Survey.new()
		_survey.take(old.folders, old.holders)
		_surveyed_frame = Engine.get_process_frames()
		_surveyed_revision = FileEdits.revision
	return _survey


func _await_task(task: _Task) -> bool:
	while _task >= 0 and not WorkerThreadPool.is_task_completed(_task):
		if not await task.next_frame("the list of files"):
			return false
	_collect()
	return true


func _collect() -> void:
	if _task >= 0:
		WorkerThreadPool.wait_for_task_completion(_task)
		_task = -1
		_survey = _next


func _sorted(paths: Dictionary) -> PackedStringArray:
	var sorted := PackedStringArray(paths.keys())
	sorted.sort()
	return sorted
