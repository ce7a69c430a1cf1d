@tool
extends RefCounted
## The project's files as they are on disk, imported or not, and which depends on which. An
## answer is as of this frame and the addon's last write.

const _Dependencies := preload("dependencies.gd")
const _DiskScan := preload("disk_scan.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _Task := preload("../state/task.gd")
const Uids := preload("../../core/uids.gd")

## A small project's scan ends within this time, and then costs no frame.
const SPIN_USEC := 3000

## Both belong to the worker thread while that runs.
var _scan := _DiskScan.new()
var _dependencies := _Dependencies.new()
var _worker := -1
var _scanned_frame := -1


## Blocks until no other thread is at work for the index.
func join_worker() -> void:
	if _worker >= 0:
		WorkerThreadPool.wait_for_task_completion(_worker)
		_worker = -1


## Looks at the disk on another thread, so that the other methods cost little in the frame in which
## it returns.
func scan_in_background(task: _Task) -> bool:
	# A scan that is under way may have passed a file before it changed.
	if not await _wait_for_worker(task):
		return false
	if _is_current() and _dependencies.scan == _scan:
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


## The file itself, or the files at any depth in a folder, sorted.
func files_in(path: String) -> PackedStringArray:
	if not DirAccess.dir_exists_absolute(path):
		return [path]
	var files := _current_scan().files
	var prefix := path.path_join("")
	# "0" is the character after "/".
	return files.slice(files.bsearch(prefix), files.bsearch(prefix.left(-1) + "0"))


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
	var uid := Uids.of(path)
	var is_folder := DirAccess.dir_exists_absolute(path)
	for file in targets:
		var is_user := targets[file].has(path) or targets[file].has(uid)
		if is_folder:
			is_user = targets[file].keys().map(Uids.path_of).any(ProjectPaths.is_within.bind(path))
		if is_user and not ProjectPaths.is_within(file, path):
			found[file] = true
	return _sorted(found)


## The scenes that name this one, and so on outwards.
func scenes_that_hold(scene: String) -> PackedStringArray:
	var found := [scene]
	for inner: String in found if scene else []:
		for file in dependants(inner):
			if ResourceFormat.is_scene(file) and not found.has(file):
				found.append(file)
	return found.slice(1)


## The other scripts that use a class_name which this file, or one in this folder, declares.
func class_users(path: String) -> PackedStringArray:
	var found := {}
	var used := _current_dependencies().used_names
	for entry in ProjectSettings.get_global_class_list():
		for file: String in used if ProjectPaths.is_within(str(entry.path), path) else {}:
			if used[file].has(str(entry["class"])) and not ProjectPaths.is_within(file, path):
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
	join_worker()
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
	join_worker()
	return true


func _sorted(paths: Dictionary) -> PackedStringArray:
	var sorted := PackedStringArray(paths.keys())
	sorted.sort()
	return sorted
