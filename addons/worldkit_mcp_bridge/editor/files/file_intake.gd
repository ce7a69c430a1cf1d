@tool
extends RefCounted
## Makes the editor know files that are new, changed or gone, without the window's focus.

const _Activity := preload("../state/activity.gd")
const FileEdits := preload("file_edits.gd")
const Imports := preload("imports.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _Survey := preload("survey.gd")
const _Task := preload("../state/task.gd")

## Each call of the importer costs a windowed editor several frames, and holds up a headless one.
const IMPORTS_AT_ONCE := 32
## Updating files one by one takes quadratic time, so more than these get a scan.
const UPDATES_AT_ONCE := 1000
const SPARE_MSEC := 500
const LISTED_EXTENSIONS: Array[String] = [
	"docks/filesystem/textfile_extensions",
	"docks/filesystem/other_file_extensions",
]

## What [method notice] has left to do, as pairs of its arguments.
static var _backlog: Array[Array] = []


## Returns once the files are listed, their class names and uids known and the assets among them
## imported. Reloads nothing else.
static func take_in(paths: PackedStringArray, request: _Task) -> bool:
	if not await settle(request):
		return false
	return await _take_in(paths, request.next_frame, request.report_progress)


## For where nothing can be awaited, as in undo. Files in folders that the editor knows are listed
## at once. New folders and imports follow in the next frames, and last [param then], which may
## await the next frame through the callable that it is given.
static func notice(paths: PackedStringArray, then := Callable()) -> void:
	if _backlog.is_empty() and not _files().is_scanning() and not then.is_valid():
		var kept := listed(paths)
		_update(kept)
		if _are_folders_known(paths) and _pending(kept).is_empty():
			return
	_backlog.append([paths, then])
	if _backlog.size() == 1:
		@warning_ignore("missing_await")
		_work_off_backlog()


## Returns once all that was noticed is taken in.
static func settle(request: _Task) -> bool:
	while not _backlog.is_empty():
		if not await request.next_frame("the editor to take in changed files"):
			return false
	return true


## As [method settle], for a request whose work is done for good: it stops waiting, but never fails.
static func linger(request: _Task) -> void:
	while not _backlog.is_empty():
		if request.is_cancelled or Time.get_ticks_msec() > request.deadline_msec - SPARE_MSEC:
			request.warn("The editor is still taking in the files; godot_import_files waits.")
			return
		await request.skip_frame()


## The editor's own search for changed files, as when its window gets the focus.
static func rescan(request: _Task) -> bool:
	if not await _await_scan(request.next_frame):
		return false
	return await _scan(_files().scan_sources, request.next_frame)


## Those of [param paths] that belong in the editor's file system.
static func listed(paths: PackedStringArray) -> PackedStringArray:
	var extensions := ResourceLoader.get_recognized_extensions_for_type("")
	for setting in LISTED_EXTENSIONS:
		var others: String = EditorInterface.get_editor_settings().get_setting(setting)
		extensions.append_array(others.split(",", false))
	var kept := PackedStringArray()
	for path in paths:
		if extensions.has(path.get_extension().to_lower()) and is_in_sight(path):
			kept.append(path)
	return kept


## False for a hidden file, and for one in a folder that the editor ignores.
static func is_in_sight(path: String) -> bool:
	var folder := path.get_base_dir()
	while folder != "res://" and not _Survey.is_ignored(folder):
		folder = folder.get_base_dir()
	return folder == "res://" and not path.get_file().begins_with(".")


static func _files() -> EditorFileSystem:
	return EditorInterface.get_resource_filesystem()


static func _work_off_backlog() -> void:
	var activity := _Activity.new()
	var next_frame := _next_frame.bind(activity)
	await _next_frame("", activity)
	while not _backlog.is_empty():
		var paths: PackedStringArray = _backlog[0][0]
		var then: Callable = _backlog[0][1]
		await _take_in(paths, next_frame, Callable())
		if then.is_valid():
			await then.call(next_frame)
		_backlog.pop_front()


static func _next_frame(_what: String, activity: _Activity) -> bool:
	await _files().get_tree().process_frame
	while activity.is_in_progress_dialog():
		await _files().get_tree().process_frame
	return true


static func _take_in(paths: PackedStringArray, next_frame: Callable, progress: Callable) -> bool:
	if not await _await_scan(next_frame):
		return false
	var kept := listed(paths)
	var updated := kept
	if kept.size() > UPDATES_AT_ONCE:
		updated = Array(kept).filter(_needs_own_update)
		if not await _scan(_files().scan, next_frame):
			return false
	_update(updated)
	# The quick scan goes by times in whole seconds, so it can miss a new folder, and trip over
	# one that is gone.
	var scans: Array[Callable] = [_files().scan]
	if Array(paths).all(FileEdits.exists):
		scans.push_front(_files().scan_sources)
	for scan in scans:
		if not _are_folders_known(paths):
			if not await _scan(scan, next_frame):
				return false
			_update(updated)
	var pending := _pending(kept)
	for done in range(0, pending.size(), IMPORTS_AT_ONCE):
		if progress.is_valid():
			progress.call(done + 1, pending.size() + 1, "Importing %s" % pending[done])
		_files().reimport_files(pending.slice(done, done + IMPORTS_AT_ONCE))
		if done + IMPORTS_AT_ONCE < pending.size() and not await next_frame.call("the import"):
			return false
	return true


# A full scan stops calling itself one before its result is in place; the signal comes after.
static func _scan(start: Callable, next_frame: Callable) -> bool:
	var ends := []
	_files().sources_changed.connect(func(_any: bool) -> void: ends.append(true), CONNECT_ONE_SHOT)
	start.call()
	while ends.is_empty():
		if not await next_frame.call("the editor's scan of the project"):
			return false
	return true


static func _await_scan(next_frame: Callable) -> bool:
	var was_scanning := false
	while _files().is_scanning() or was_scanning:
		was_scanning = _files().is_scanning()
		if not await next_frame.call("the editor's scan of the project"):
			return false
	return true


static func _needs_own_update(path: String) -> bool:
	return path.get_extension() == "gd" or not FileAccess.file_exists(path)


# What is gone comes first, since it gives up a uid and a class name that a moved file takes.
static func _update(paths: PackedStringArray) -> void:
	for is_there: bool in [false, true]:
		for path in paths:
			if FileAccess.file_exists(path) == is_there:
				_files().update_file(path)


static func _are_folders_known(paths: PackedStringArray) -> bool:
	for path in paths:
		var folder := path if DirAccess.dir_exists_absolute(path) else path.get_base_dir()
		var is_known := _files().get_filesystem_path(folder) != null
		if is_known != DirAccess.dir_exists_absolute(folder) and is_in_sight(path):
			if not _Survey.is_ignored(folder):
				return false
		# A folder that is gone cannot be told from a file by looking at the disk.
		if folder != path and _files().get_filesystem_path(path) != null:
			return false
	return true


# Scenes come last, since they use the other assets.
static func _pending(paths: PackedStringArray) -> PackedStringArray:
	var assets := PackedStringArray()
	var scenes := PackedStringArray()
	for path in paths:
		if FileAccess.file_exists(path) and Imports.state(path, true) == Imports.PENDING:
			(scenes if ResourceFormat.may_load_as_scene(path) else assets).append(path)
	return assets + scenes
