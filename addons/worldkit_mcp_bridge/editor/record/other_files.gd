@tool
extends RefCounted
## Finds the files that changed by no action: through the person, another program, an import or a
## plugin, also while the editor was closed. It compares the disk with how it last saw it.

const Disk := preload("../../core/disk.gd")
const _DiskScan := preload("../files/disk_scan.gd")
const _FileStamp := preload("../../core/file_stamp.gd")
const Folders := preload("../files/folders.gd")
const JsonText := preload("../../core/json_text.gd")
const _LastingRecord := preload("lasting_record.gd")
const Limits := preload("../../generated/limits.gd")
const _Pace := preload("../../core/pace.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Task := preload("../state/task.gd")

const PATH := "res://" + Protocol.SEEN_FILES

var _record: _LastingRecord
## Null until the first look has ended.
var _scan: _DiskScan
var _first_look: int
var _is_looking := false
## Path → the Unix time of its last change by no action.
var _changed := {}
## The files as actions have left them since the last look, and those that have no stamp yet.
var _own: Dictionary[String, _FileStamp] = {}
var _unstamped := {}


func _init(record: _LastingRecord) -> void:
	_record = record
	_first_look = WorkerThreadPool.add_task(_look_first)


func close() -> void:
	WorkerThreadPool.wait_for_task_completion(_first_look)
	if _scan != null and not _is_looking and FileAccess.file_exists(PATH):
		_take(_scan.next())
		_store()


## For files and folders that an action, or an undo of one, has just changed.
func note_own(paths: Array) -> void:
	for path: String in paths:
		_unstamped[path] = true


## Call once the files of [method note_own] are written.
func stamp_own() -> void:
	for path: String in _unstamped:
		for file in Folders.files_in(path) + PackedStringArray([path, path + ".uid"]):
			_own[file] = _FileStamp.new(file)
	_unstamped.clear()


## Those that changed at or after a Unix time, sorted.
func since(time: float, task: _Task) -> PackedStringArray:
	var is_free := func() -> bool: return _scan != null and not _is_looking
	if not await task.wait_until(is_free, "the list of files"):
		return []
	_is_looking = true
	var scans: Array[_DiskScan] = [_scan]
	var look := func() -> void: scans.append(scans[0].next())
	await _Pace.new(task.next_frame, "the list of files").run_on_thread(look)
	_is_looking = false
	if _take(scans[-1]):
		_store()
	var is_later := func(path: String) -> bool: return _changed[path] >= floorf(time)
	var paths := PackedStringArray(_changed.keys().filter(is_later))
	paths.sort()
	return paths


# True if anything has changed.
func _take(scan: _DiskScan) -> bool:
	stamp_own()
	var paths := scan.changes_since(_scan)
	for path: String in paths:
		if not _is_own(path, scan):
			_note(path, scan)
	_own.clear()
	_scan = scan
	return not paths.is_empty()


func _is_own(path: String, scan: _DiskScan) -> bool:
	if _own.has(path):
		return not _own[path].has_changed()
	var folder := path.get_base_dir()
	while not _own.has(folder) and folder != "res://":
		folder = folder.get_base_dir()
	return _own.has(folder) and not scan.stamps.has(path) and not Folders.exists(folder)


# A copy may bring an old time along, so a time from before the last look does not count.
func _note(path: String, scan: _DiskScan) -> void:
	var time := scan.stamps[path].time if scan.stamps.has(path) else 0
	_changed[path] = time if time >= _looked_time() else int(Time.get_unix_time_from_system())


func _looked_time() -> int:
	return FileAccess.get_modified_time(PATH) if FileAccess.file_exists(PATH) else 0


func _look_first() -> void:
	var scan := _DiskScan.new().next()
	var text := FileAccess.get_file_as_string(PATH) if FileAccess.file_exists(PATH) else ""
	_end_first_look.call_deferred(scan, JsonText.parse(text))


func _end_first_look(scan: _DiskScan, parsed: Variant) -> void:
	_scan = scan
	var stored: Dictionary = parsed if parsed is Dictionary else {}
	var is_known := is_same(stored.get("version"), 1.0 * Limits.HISTORY_VERSION)
	if is_known and stored.get("files") is Dictionary and stored.get("changed") is Dictionary:
		var oldest := Time.get_unix_time_from_system() - Limits.HISTORY_DAYS * 24 * 60 * 60
		for path: String in stored.changed:
			if stored.changed[path] is float and stored.changed[path] > oldest:
				_changed[path] = stored.changed[path]
		var files: Dictionary = stored.files
		_compare(files)
	_store()


# An editor that crashed has not stored the files that its last actions wrote.
func _compare(files: Dictionary) -> void:
	var written := {}
	var looked := _looked_time()
	for entry in _record.entries:
		for path in entry.paths if entry.time >= looked else PackedStringArray():
			written[path] = entry.time
	for path: String in files.merged(_scan.stamps):
		var stamp: _FileStamp = _scan.stamps.get(path)
		var is_own: bool = written.has(path) and (stamp == null or stamp.time <= written[path])
		if not is_own and (stamp == null or not is_same(files.get(path), stamp.fingerprint())):
			_note(path, _scan)


func _store() -> void:
	var files := {}
	for path in _scan.stamps:
		files[path] = _scan.stamps[path].fingerprint()
	var stored := {"version": Limits.HISTORY_VERSION, "files": files, "changed": _changed}
	Disk.write(PATH, JsonText.stringify(stored).to_utf8_buffer())
