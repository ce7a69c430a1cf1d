@tool
extends RefCounted
## The project's files as they are on disk, imported or not, and which depends on which. An
## answer is as of this frame and the addon's last write.

const _Dependencies := preload("dependencies.gd")
const _DiskScan := preload("disk_scan.gd")
const _Task := preload("../state/task.gd")
const Uids := preload("../../core/uids.gd")

## A small project's scan ends within this time, and then costs no frame.
const SPIN_USEC := 3000

## Both belong to the worker thread while that runs.
var _scan := _DiskScan.new()
var _dependencies := _Dependencies.new()
var _worker := -1
var _scanned_frame := -1


func close() -> void:
	_join_worker()


## Looks at the disk on another thread, so that the other methods cost little in the frame in which
## it returns.
func scan_in_background(task: _Task) -> bool:
	# A scan that is under way may have passed a file before it changed.
	if not await _wait_for_worker(task):
		return false
	if _is_current() and _dependencies.is_from(_scan):
		return true
	_scanned_frame = -1
	_worker = WorkerThreadPool.add_task(_scan_and_read, true)
	var spin_end := Time.get_ticks_usec() + SPIN_USEC
	while not _is_worker_done() and Time.get_ticks_usec() < spin_end:
		OS.delay_usec(50)
	if not await _wait_for_worker(task):
		return false
	_scanned_frame = Engine.get_process_frames()
	return true


## The disk as it is now. Keep it to ask a later one which files were added, changed or removed.
func full_scan() -> _DiskScan:
	_join_worker()
	_scan = _scan.next()
	_scanned_frame = Engine.get_process_frames()
	return _scan


## Sorted.
func all_files() -> PackedStringArray:
	return _current_scan().files.duplicate()


## The file itself, or the files at any depth in a folder.
func files_in(path: String) -> PackedStringArray:
	if path == "res://" or not DirAccess.dir_exists_absolute(path):
		return all_files() if path == "res://" else PackedStringArray([path])
	var files := _current_scan().files
	# "0" is the character after "/".
	return files.slice(files.bsearch(path + "/"), files.bsearch(path + "0"))


## The res:// paths that a file names, whether they exist or not.
func dependencies(path: String) -> PackedStringArray:
	var found := {}
	for target: String in _current_dependencies().targets.get(path, {}):
		found[Uids.path_of(target)] = true
	found.erase(path)
	return _sorted(found)


## The other files that name this file, or anything in this folder, by path or by uid. Project
## settings count as res://project.godot.
func dependants(path: String) -> PackedStringArray:
	var found := {}
	var targets := _current_dependencies().targets
	if DirAccess.dir_exists_absolute(path):
		var prefix := path.path_join("")
		for file in targets:
			for target: String in {} if file.begins_with(prefix) else targets[file]:
				if Uids.path_of(target).path_join("").begins_with(prefix):
					found[file] = true
		return _sorted(found)
	var uid := Uids.of(path)
	for file in targets:
		if file != path and (targets[file].has(path) or targets[file].has(uid)):
			found[file] = true
	return _sorted(found)


## The other scripts that use a class_name which this file, or one in this folder, declares.
func class_users(path: String) -> PackedStringArray:
	var prefix := path.path_join("")
	var names: Array[String] = []
	for entry in ProjectSettings.get_global_class_list():
		if str(entry.path).path_join("").begins_with(prefix):
			names.append(str(entry["class"]))
	var found := {}
	var used := _current_dependencies().used_names
	for name in names:
		for file in used:
			if used[file].has(name) and not (file + "/").begins_with(prefix):
				found[file] = true
	return _sorted(found)


## A script's path → the class_name in its saved text, whether or not the editor knows of it.
func declared_class_names() -> Dictionary[String, String]:
	return _current_dependencies().class_names.duplicate()


## The dependants, and the users of a class.
func users(path: String) -> PackedStringArray:
	var found := {}
	for file in dependants(path) + class_users(path):
		found[file] = true
	return _sorted(found)


func _is_current() -> bool:
	return _scanned_frame == Engine.get_process_frames() and not _scan.has_missed_a_write()


func _current_scan() -> _DiskScan:
	_join_worker()
	if not _is_current():
		_scan = _scan.next(true)
		_scanned_frame = Engine.get_process_frames()
	return _scan


func _current_dependencies() -> _Dependencies:
	_dependencies.update(_current_scan())
	return _dependencies


func _scan_and_read() -> void:
	_scan = _scan.next(true)
	_dependencies.update(_scan)


func _is_worker_done() -> bool:
	return _worker < 0 or WorkerThreadPool.is_task_completed(_worker)


func _wait_for_worker(task: _Task) -> bool:
	if not await task.wait_until(_is_worker_done, "the list of files"):
		return false
	_join_worker()
	return true


func _join_worker() -> void:
	if _worker >= 0:
		WorkerThreadPool.wait_for_task_completion(_worker)
		_worker = -1


func _sorted(paths: Dictionary) -> PackedStringArray:
	var sorted := PackedStringArray(paths.keys())
	sorted.sort()
	return sorted
