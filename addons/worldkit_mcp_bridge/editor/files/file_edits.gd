@tool
extends RefCounted
## The one place that writes, moves and deletes the project's files. Each edit is atomic and
## journalled. What undo or redo finds changed by someone else goes to the trash, with a warning.

const Codes := preload("../../generated/codes.gd")
const _DiskScan := preload("disk_scan.gd")
const _FileStamp := preload("../../core/file_stamp.gd")
const _Journal := preload("../../core/journal.gd")
const _Leftovers := preload("../../core/leftovers.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const Trash := preload("trash.gd")


## [param after] runs after the write, and after each undo and redo of it.
static func write(
	journal: _Journal, path: String, bytes: PackedByteArray, reply: _Reply, after := Callable()
) -> bool:
	return write_with(journal, path, _replace.bind(path, bytes), reply, after)


## As [method write], where [param writer] writes the file and returns an [enum Error].
static func write_with(
	journal: _Journal, path: String, writer: Callable, reply: _Reply, after := Callable()
) -> bool:
	if not check_writable(path, reply):
		return false
	var edit := _Edit.new()
	edit.path = path
	edit.other = _content(path)
	edit.after = after
	edit.folders = _make_folders(path)
	var error: Error = writer.call()
	if error != OK:
		_put(edit, edit.other)
		return _fail(reply, "written", path, error)
	_finish_swap(edit)
	var swap := _swap.bind(edit, journal.leftovers)
	journal.record(swap, swap)
	return true


## Moves a file or a folder, without its sidecar files. Nothing may be at [param to].
static func move(journal: _Journal, from: String, to: String, reply: _Reply) -> bool:
	var folders := _make_folders(to)
	var error := DirAccess.rename_absolute(from, to)
	_DiskScan.note_write()
	if error != OK:
		_remove_empty(folders)
		return _fail(reply, "moved", from, error)
	var again := _move_again.bind(journal.leftovers)
	journal.record(again.bind(from, to, []), again.bind(to, from, folders))
	return true


## Takes a file or a folder to the trash, without its sidecar files.
static func delete(journal: _Journal, path: String, reply: _Reply) -> bool:
	return move(journal, path, Trash.place_for(path), reply)


## For an edit of several steps, after which the editor needs updating. Undo runs the steps
## backwards, so call this before the first of them, and [method after_redo] after the last.
static func after_undo(journal: _Journal, undone: Callable) -> void:
	journal.record(_do_nothing, undone)


static func after_redo(journal: _Journal, redone: Callable) -> void:
	journal.record(redone, _do_nothing)


static func exists(path: String) -> bool:
	return FileAccess.file_exists(path) or DirAccess.dir_exists_absolute(path)


static func check_writable(path: String, reply: _Reply) -> bool:
	if ProjectPaths.resolve(path, reply).is_empty():
		return false
	if DirAccess.dir_exists_absolute(path):
		reply.fail(Codes.INVALID_PATH, "%s is a folder. Name a file." % path)
	elif FileAccess.file_exists(path) and _is_read_only(path):
		reply.fail(Codes.WRITE_FAILED, "%s is read-only. The person can unlock it." % path)
	return not reply.failed


# A rename replaces a read-only file without complaint.
static func _is_read_only(path: String) -> bool:
	if OS.has_feature("windows"):
		return FileAccess.get_read_only_attribute(path)
	return FileAccess.get_unix_permissions(path) & FileAccess.UNIX_WRITE_OWNER == 0


static func _fail(reply: _Reply, verb: String, path: String, error: Error) -> bool:
	var text := "%s could not be %s (%s). Check the name, the folder's permissions and the disk."
	reply.fail(Codes.WRITE_FAILED, text % [path, verb, error_string(error)])
	return false


# Null for a file that does not exist.
static func _content(path: String) -> Variant:
	if not FileAccess.file_exists(path):
		return null
	return FileAccess.get_file_as_bytes(path)


# Undo and redo alike exchange the file's content with the one that the edit holds.
static func _swap(edit: _Edit, leftovers: _Leftovers) -> void:
	var path := edit.path
	var current: Variant = _content(path)
	if current != null and edit.written.has_changed():
		_warn_displaced(path, Trash.keep_copy(path), leftovers)
	var error := _put(edit, edit.other)
	if error != OK:
		leftovers.report("%s could not be restored (%s)." % [path, error_string(error)])
		return
	edit.other = current
	_finish_swap(edit)


static func _finish_swap(edit: _Edit) -> void:
	_DiskScan.note_write()
	edit.written = _FileStamp.new(edit.path, _FileStamp._Kind.CONTENT)
	if edit.after.is_valid():
		edit.after.call()


static func _put(edit: _Edit, content: Variant) -> Error:
	var path := edit.path
	if content != null:
		var bytes: PackedByteArray = content
		_make_folders(path)
		return _replace(path, bytes)
	var error := DirAccess.remove_absolute(path) if FileAccess.file_exists(path) else OK
	if FileAccess.file_exists(path + ".uid"):
		DirAccess.remove_absolute(path + ".uid")
	_remove_empty(edit.folders)
	return error


# Through a hidden draft beside the real file, so that a link stays a link.
static func _replace(path: String, bytes: PackedByteArray) -> Error:
	var real := ProjectPaths.real_path(ProjectSettings.globalize_path(path))
	var unique := Crypto.new().generate_random_bytes(4).hex_encode()
	var draft := real.get_base_dir().path_join(".worldkit-%s.tmp" % unique)
	var file := FileAccess.open(draft, FileAccess.WRITE)
	if file == null:
		return FileAccess.get_open_error()
	file.store_buffer(bytes)
	file.close()
	if FileAccess.file_exists(real) and not OS.has_feature("windows"):
		FileAccess.set_unix_permissions(draft, FileAccess.get_unix_permissions(real))
	var is_whole := FileAccess.get_size(draft) == bytes.size()
	var error := DirAccess.rename_absolute(draft, real) if is_whole else ERR_FILE_CANT_WRITE
	if error != OK:
		DirAccess.remove_absolute(draft)
	return error


static func _move_again(from: String, to: String, emptied: Array, leftovers: _Leftovers) -> void:
	_DiskScan.note_write()
	_make_folders(to)
	if not exists(from) or _move_over(from, to, leftovers) != OK:
		leftovers.report("%s could not be moved to %s." % [from, to])
	_remove_empty(emptied)


static func _move_over(from: String, to: String, leftovers: _Leftovers) -> Error:
	var is_taken := exists(to) and from.nocasecmp_to(to) != 0
	if is_taken and DirAccess.dir_exists_absolute(from) and DirAccess.dir_exists_absolute(to):
		var folder := DirAccess.open(from)
		folder.include_hidden = true
		for name in folder.get_directories() + folder.get_files():
			_move_over(from.path_join(name), to.path_join(name), leftovers)
		return DirAccess.remove_absolute(from)
	if is_taken:
		var place := Trash.place_for(to)
		if DirAccess.rename_absolute(to, place) != OK:
			return ERR_ALREADY_EXISTS
		_warn_displaced(to, place, leftovers)
	return DirAccess.rename_absolute(from, to)


static func _warn_displaced(path: String, place: String, leftovers: _Leftovers) -> void:
	var text := "%s had changed since that edit. The changed file is kept as %s."
	leftovers.report(text % [path, place.trim_prefix("res://")])


# The folders that had to be made for a path, innermost first.
static func _make_folders(path: String) -> Array:
	var folder := path.get_base_dir()
	if exists(folder):
		return []
	var outer := _make_folders(folder)
	DirAccess.make_dir_absolute(folder)
	return [folder] + outer


static func _remove_empty(folders: Array) -> void:
	for folder: String in folders:
		DirAccess.remove_absolute(folder)


static func _do_nothing() -> void:
	pass


class _Edit:
	var path: String
	## The content that the file does not have at the moment; null for no file.
	var other: Variant
	var written: _FileStamp
	var folders: Array
	var after: Callable
