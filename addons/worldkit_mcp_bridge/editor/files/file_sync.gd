@tool
extends RefCounted
## Makes the editor's file system take in files that are new, changed or gone. By itself, the editor
## looks for those only when its window gets the focus.

const _Activity := preload("../state/activity.gd")
const ClassOwners := preload("class_owners.gd")
const Codes := preload("../../generated/codes.gd")
const Disk := preload("../../core/disk.gd")
const _DiskScan := preload("disk_scan.gd")
const EditorListing := preload("editor_listing.gd")
const FileEdits := preload("file_edits.gd")
const Imports := preload("imports.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const Spelling := preload("../../core/spelling.gd")
const _Task := preload("../state/task.gd")

## Each call of the importer costs a windowed editor several frames, and holds up a headless one.
const IMPORTS_AT_ONCE := 32
## Updating files one by one takes quadratic time, so more than these get a scan.
const UPDATES_AT_ONCE := 1000
## Kept back from a call's time, so that it can still answer.
const SPARE_MSEC := 500
const SCAN := "the editor's scan of the project"

## What [method take_in_soon] has left to do. Each takes a task, and may await.
static var _backlog: Array[Callable] = []


## Returns once the files are listed, their class names and uids known and the assets among them
## imported. Reloads nothing else.
static func take_in(paths: PackedStringArray, task: _Task) -> bool:
	return await wait_for_backlog(task) and await _take_in(task, paths)


## For where nothing can be awaited, as in undo. Files in folders that the editor knows are listed
## at once. New folders and imports follow in the next frames, and last [param then], which is
## given a task to await frames with.
static func take_in_soon(paths: PackedStringArray, then := Callable()) -> void:
	var was_idle := _backlog.is_empty()
	if was_idle and not _files().is_scanning() and not then.is_valid():
		var listable := EditorListing.listable(paths)
		var owners := ClassOwners.new()
		_update(listable)
		owners.restore()
		if _is_listing_right(paths) and _pending(listable).is_empty():
			return
	_backlog.append(_take_in.bind(paths))
	if then.is_valid():
		_backlog.append(then)
	if was_idle:
		@warning_ignore("missing_await")
		_work_off_backlog()


## Returns once all that [method take_in_soon] was given is taken in.
static func wait_for_backlog(task: _Task) -> bool:
	return await task.wait_until(_backlog.is_empty, "the editor to take in changed files")


## As [method wait_for_backlog], for a call whose change cannot be taken back, and so must not fail.
static func wait_while_time_allows(task: _Task) -> void:
	while not _backlog.is_empty():
		if task.is_cancelled or Time.get_ticks_msec() > task.deadline_msec - SPARE_MSEC:
			task.warn("The editor is still taking in the files.")
			return
		await task.skip_frame()


## The editor's own search for changed files, as when its window gets the focus.
static func rescan(task: _Task) -> bool:
	return await _wait_for_running_scan(task) and await _scan(_files().scan_sources, task)


static func _files() -> EditorFileSystem:
	return EditorInterface.get_resource_filesystem()


static func _work_off_backlog() -> void:
	var activity := _Activity.new()
	var start := _Task.new(activity)
	await start.skip_frame()
	while not _backlog.is_empty():
		# A task of its own, since an import that fails must not stop the others.
		await _backlog[0].call(_Task.new(activity))
		_backlog.pop_front()


static func _take_in(task: _Task, paths: PackedStringArray) -> bool:
	if not await _wait_for_running_scan(task):
		return false
	var owners := ClassOwners.new()
	var listable := EditorListing.listable(paths)
	var updated := listable
	if listable.size() > UPDATES_AT_ONCE:
		updated = Array(listable).filter(_needs_own_update)
		# A scan writes the heading of each new scene and resource anew.
		_update(Array(listable).filter(_is_new_resource))
		if not await _scan(_files().scan, task):
			return false
	_update(updated)
	# The quick scan goes by times in whole seconds, so it can miss a new folder, and trip over
	# one that is gone.
	var scans: Array[Callable] = [_files().scan]
	if Array(paths).all(FileEdits.exists) and not Array(paths).any(Spelling.is_outdated):
		scans.push_front(_files().scan_sources)
	for scan in scans:
		if not _is_listing_right(paths):
			if not await _scan(scan, task):
				return false
			_update(updated)
	owners.restore()
	var pending := _pending(listable)
	for done in range(0, pending.size(), IMPORTS_AT_ONCE):
		if done > 0 and not await task.next_frame("the import"):
			return false
		task.report_progress(done + 1, pending.size() + 1, "Importing %s" % pending[done])
		if not Imports.import_now(pending.slice(done, done + IMPORTS_AT_ONCE), task):
			return false
	return true


# is_scanning() turns false before a full scan's result is in place; the signal comes after.
static func _scan(start: Callable, task: _Task) -> bool:
	# A scan imports by itself, and would leave empty .import files.
	if Disk.is_full("res://.godot/scan"):
		task.fail(Codes.WRITE_FAILED, Disk.explain("What the editor imports", Disk.ERR_NO_ROOM))
		return false
	var ends := []
	_files().sources_changed.connect(func(_any: bool) -> void: ends.append(true), CONNECT_ONE_SHOT)
	start.call()
	return await task.wait_until(ends.has.bind(true), SCAN)


# With one frame more after its end, for the same reason.
static func _wait_for_running_scan(task: _Task) -> bool:
	var was_scanning := false
	while _files().is_scanning() or was_scanning:
		was_scanning = _files().is_scanning()
		if not await task.next_frame(SCAN):
			return false
	return true


static func _needs_own_update(path: String) -> bool:
	return path.get_extension() == "gd" or not FileAccess.file_exists(path)


static func _is_new_resource(path: String) -> bool:
	return ResourceFormat.is_resource_or_scene(path) and not EditorListing.has(path)


# What is gone comes first, since it gives up a uid and a class name that a moved file takes.
static func _update(paths: PackedStringArray) -> void:
	for is_there: bool in [false, true]:
		for path in paths:
			if FileAccess.file_exists(path) == is_there and not Spelling.is_outdated(path):
				_files().update_file(path)


# As far as updating single files cannot make it so.
static func _is_listing_right(paths: PackedStringArray) -> bool:
	for path in paths:
		# The editor still finds that on disk, so only a full scan drops it.
		if Spelling.is_outdated(path):
			if EditorListing.has(path) or EditorListing.has_folder(path):
				return false
			continue
		var folder := path if DirAccess.dir_exists_absolute(path) else path.get_base_dir()
		var is_known := _files().get_filesystem_path(folder) != null
		if is_known != DirAccess.dir_exists_absolute(folder):
			if _DiskScan.is_in_sight(path) and not _DiskScan.is_ignored(folder):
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
