@tool
extends RefCounted
## Tells which files are otherwise on disk than the editor has them. A server's report only says
## where to look: it also names the files that the editor itself has written.

const _DiskScan := preload("../files/disk_scan.gd")
const EditorListing := preload("../files/editor_listing.gd")
const HeldVersions := preload("../files/held_versions.gd")
const Imports := preload("../files/imports.gd")
const _OpenScenes := preload("../scenes/open_scenes.gd")
const _Pace := preload("../../core/pace.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const SettingsFile := preload("../settings/settings_file.gd")
const Spelling := preload("../../core/spelling.gd")
const _Task := preload("../state/task.gd")
const _UidTable := preload("uid_table.gd")
const VersionWatch := preload("../files/version_watch.gd")

var _scenes: _OpenScenes
var _uids: _UidTable
## Sets of paths: those to look at, those known to have changed, and all since the last scan.
var _reported := {}
var _changed := {}
var _since_scan := {}
var _needs_scan := false
## Null until the first look at the disk has ended.
var _scan: _DiskScan
var _first_look: int


func _init(scenes: _OpenScenes, uids: _UidTable) -> void:
	_scenes = scenes
	_uids = uids
	# Nothing tells what the editor loaded as it started, so the disk as it is now stands for that.
	_first_look = WorkerThreadPool.add_task(_look_first)


func close() -> void:
	WorkerThreadPool.wait_for_task_completion(_first_look)


## [param paths] start at the project's root. With [param is_partial], any file may have changed.
func report(paths: Array, is_partial: bool) -> void:
	_needs_scan = _needs_scan or is_partial
	for path: String in paths:
		_reported["res://" + path] = true


func has_any() -> bool:
	if _reported and _scan != null and not _needs_scan:
		_needs_scan = _reported.keys().any(_is_folder)
		if not _needs_scan:
			_sift(_reported.keys())
			_since_scan.merge(_reported)
			_reported.clear()
	return _needs_scan or _scan == null or not _changed.is_empty()


## The changed files, which count as dealt with from now on.
func take(task: _Task) -> PackedStringArray:
	if not await wait_for_first_look(task):
		return []
	if has_any() and _needs_scan:
		await _look_at_all(_Pace.new(task.next_frame, "the list of files"))
	var paths := PackedStringArray(_changed.keys())
	_changed.clear()
	# An import or a call may have dealt with some since they were found.
	return Array(paths).filter(is_changed)


## For files that the editor lists between two scans. If one goes again, the scans do not differ.
func note_listed(paths: PackedStringArray) -> void:
	for path in paths:
		_since_scan[path] = true


func put_back(paths: PackedStringArray) -> void:
	for path in paths:
		_changed[path] = true


func wait_for_first_look(task: _Task) -> bool:
	return await task.wait_until(func() -> bool: return _scan != null, "the list of files")


## For a file that the editor lists, or would list.
func is_changed(path: String) -> bool:
	if path == SettingsFile.PATH:
		return HeldVersions.may_have_changed(path)
	var is_listed := EditorListing.has(path)
	if not Spelling.has_file(path):
		return is_listed or not _uids.accept(path)
	if not is_listed or HeldVersions.may_have_changed(path) or _scenes.is_stale(path):
		return true
	# Asking the engine is slow, and most files are of these kinds.
	if path.get_extension() == "gd" or ResourceFormat.is_text(path):
		return not _uids.accept(path)
	var lacks_options := not FileAccess.file_exists(path + ".import") and Imports.is_asset(path)
	return lacks_options or has_new_options(path) or not _uids.accept(path)


func has_new_options(path: String) -> bool:
	var options := path + ".import"
	return FileAccess.file_exists(options) and HeldVersions.may_have_changed(options)


func _look_first() -> void:
	var scan := _DiskScan.new().next()
	var real := Array(scan.files).filter(func(file: String) -> bool: return file not in scan.links)
	_end_first_look.call_deferred(scan, _UidTable.read_all(real))


func _end_first_look(scan: _DiskScan, uids: Dictionary[String, int]) -> void:
	_scan = scan
	_uids.start_with(uids)
	for path in VersionWatch.note_first_scan(scan):
		if path.get_extension() != "uid":
			_reported[path] = true


func _look_at_all(pace: _Pace) -> void:
	_needs_scan = false
	var paths := _since_scan.merged(_reported).keys()
	_since_scan.clear()
	_reported.clear()
	var scans: Array[_DiskScan] = [_scan]
	var look := func() -> void:
		scans.append(scans[0].next())
		paths.append_array(scans[1].changes_since(scans[0]))
	await pace.run_on_thread(look)
	_scan = scans[1]
	for start in range(0, paths.size(), 50):
		_sift(paths.slice(start, start + 50))
		await pace.pause_if_due()


func _sift(paths: Array) -> void:
	var files := {}
	for path: String in paths:
		var file := path.get_basename() if path.get_extension() in _DiskScan.SIDECARS else path
		files[file] = true
		for link in _scan.links:
			if _scan.links[link] and ProjectPaths.is_within(file, _scan.links[link]):
				files[link + file.trim_prefix(_scan.links[link])] = true
	var listable := Array(EditorListing.listable(files.keys()))
	if files.has(SettingsFile.PATH):
		listable.append(SettingsFile.PATH)
	for path: String in listable:
		if path not in _changed and is_changed(path) and ProjectPaths.is_allowed(path):
			_changed[path] = true


# A folder that was moved or removed is reported without its files.
func _is_folder(path: String) -> bool:
	if ProjectPaths.is_off_limits(path):
		return false
	return DirAccess.dir_exists_absolute(path) or EditorListing.has_folder(path)
