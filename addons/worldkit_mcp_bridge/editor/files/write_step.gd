@tool
extends RefCounted
## The journal's step for one written file. Undo and redo alike exchange the file's content with
## the one that the step holds.

const _Change := preload("../../core/change.gd")
const _ChangeNotes := preload("../../core/change_notes.gd")
const Disk := preload("../../core/disk.gd")
const _FileStamp := preload("../../core/file_stamp.gd")
const Folders := preload("folders.gd")
const _Journal := preload("../../core/journal.gd")
const _Leftovers := preload("../../core/leftovers.gd")
const Limits := preload("../../generated/limits.gd")
const _Outlook := preload("../../core/outlook.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const Trash := preload("trash.gd")
const _WriteStep := preload("write_step.gd")

## A text has no zero among its first bytes.
const SNIFFED_BYTES := 1024

## Path → the `stamp` of a content that a step has put back, and the `time` of its first writing.
static var _put_back: Dictionary[String, Dictionary] = {}

var _path: String
var _after: Callable
var _folders: Array
## The content that the file does not have at the moment, null for no file, and when it was written.
var _other: Variant
var _other_time: int
## Of the content that the step left; empty for no file. It holds wherever a move takes the file.
var _checksum: String
var _leftovers: _Leftovers
var _rewrite: Callable


## The Unix time at which a file got its content. Putting an old content back does not count.
static func content_time(path: String) -> int:
	if _put_back.has(path):
		var stamp: _FileStamp = _put_back[path].stamp
		if not stamp.has_changed():
			return _put_back[path].time
	return FileAccess.get_modified_time(path)


## Make it just before the write, for which it makes the folders. [param after] runs after the
## write, and each undo and redo.
func _init(path: String, after: Callable) -> void:
	_path = path
	_after = after
	_other = _content()
	_other_time = content_time(path)
	_folders = Folders.make_for(path)


## After a write that failed.
func give_up() -> void:
	if _content() != _other or _other == null:
		_put(_other)


## After a write that succeeded.
func record(journal: _Journal) -> void:
	_leftovers = journal.leftovers
	_rewrite = journal.rewrite
	_note_written()
	journal.record(_take.bind(self, true), _take.bind(self, false))
	journal.guard(_foresee)
	_note(journal.notes)


func _note(notes: _ChangeNotes) -> void:
	var change := notes.of_file(_Change._Kind.FILE, _path)
	if _other != null:
		var bytes: PackedByteArray = _other
		change.before.checksum = notes.keep(bytes)
	change.after.checksum = _checksum
	change.details.folder = _folders[-1] if _folders else ""
	# Only a text is merged or shown, and of anything else the checksum tells all that is needed.
	var size := FileAccess.get_size(_path)
	var file := (
		FileAccess.open(_path, FileAccess.READ) if size <= Limits.HISTORY_ITEM_BYTES else null
	)
	if file != null and not file.get_buffer(SNIFFED_BYTES).has(0):
		notes.keep(FileAccess.get_file_as_bytes(_path))


# Static, since a callable keeps its arguments alive and not its object.
static func _take(step: _WriteStep, is_redo: bool) -> String:
	return step._swap(is_redo)


func _foresee(outlook: _Outlook) -> void:
	var path := outlook.path_now(_path)
	# The disk tells nothing of a file that an earlier step would write.
	var is_known := path.is_empty() or outlook.written.has(path) or outlook.removed.has(path)
	if _other == null:
		outlook.removed.append(path)
	else:
		outlook.written.append(path)
	if is_known:
		return
	if not FileAccess.file_exists(path):
		if _checksum:
			outlook.obstacles.append("%s was deleted or moved since." % path)
	elif FileAccess.get_md5(path) != _checksum and not _can_merge(path):
		outlook.changed.append(path)
	elif Disk.is_read_only(path):
		outlook.obstacles.append("%s is read-only now." % path)


func _swap(is_redo: bool) -> String:
	var current: Variant = _content()
	var current_time := content_time(_path)
	var wanted: Variant = _other
	if current != null and FileAccess.get_md5(_path) != _checksum:
		if _can_merge(_path):
			wanted = _merged(is_redo)
			_other_time = current_time
		elif not _keep_copy():
			return "%s has changed, and the trash takes no copy of it." % _path
	var error := _put(wanted)
	if error != OK:
		return Disk.explain(_path, error)
	_put_back[_path] = {"stamp": _FileStamp.new(_path), "time": _other_time}
	_other = current
	_other_time = current_time
	_note_written()
	return ""


func _can_merge(path: String) -> bool:
	if not _rewrite.is_valid() or _other == null or ResourceFormat.is_binary(path):
		return false
	var bytes := FileAccess.get_file_as_bytes(path)
	var body := bytes.get_string_from_utf8().to_utf8_buffer()
	return bytes.slice(bytes.size() - body.size()) == body


func _merged(is_redo: bool) -> PackedByteArray:
	var bytes := FileAccess.get_file_as_bytes(_path)
	var text := bytes.get_string_from_utf8()
	var merged: String = _rewrite.call(_path, text, is_redo)
	var bom := bytes.slice(0, bytes.size() - text.to_utf8_buffer().size())
	return bom + merged.to_utf8_buffer()


# Only a rollback, or a change that the outlook found harmless, gets this far.
func _keep_copy() -> bool:
	var place := Trash.keep_copy(_path).trim_prefix("res://")
	if place:
		var text := "%s had changed since that edit. The changed file is kept as %s."
		_leftovers.report(text % [_path, place])
	return not place.is_empty()


func _note_written() -> void:
	_checksum = FileAccess.get_md5(_path)
	if _after.is_valid():
		_after.call()


func _content() -> Variant:
	if not FileAccess.file_exists(_path):
		return null
	return FileAccess.get_file_as_bytes(_path)


func _put(content: Variant) -> Error:
	if content != null:
		var bytes: PackedByteArray = content
		return Disk.write(_path, bytes)
	var error := Disk.remove(_path) if FileAccess.file_exists(_path) else OK
	if error == OK and FileAccess.file_exists(_path + ".uid"):
		Disk.remove(_path + ".uid")
	Folders.remove_empty(_folders)
	return error
