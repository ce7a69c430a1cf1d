@tool
extends RefCounted
## The one place that writes, moves and deletes the project's files. Each edit is atomic and
## journalled.

const Codes := preload("../../generated/codes.gd")
const Folders := preload("folders.gd")
const _Journal := preload("../../core/journal.gd")
const MoveStep := preload("move_step.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const Trash := preload("trash.gd")
const _WriteStep := preload("write_step.gd")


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
	var step := _WriteStep.new(path, _replace, after)
	var error: Error = writer.call()
	if error != OK:
		step.give_up()
		return _fail(reply, "written", path, error)
	step.record(journal)
	return true


## Moves a file or a folder, without its sidecar files. Nothing may be at [param to].
static func move(journal: _Journal, from: String, to: String, reply: _Reply) -> bool:
	var error := MoveStep.apply(journal, from, to)
	return error == OK or _fail(reply, "moved", from, error)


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
	return Folders.exists(path)


static func check_writable(path: String, reply: _Reply) -> bool:
	if ProjectPaths.resolve(path, reply).is_empty():
		return false
	if DirAccess.dir_exists_absolute(path):
		reply.fail(Codes.INVALID_PATH, "%s is a folder. Name a file." % path)
	elif FileAccess.file_exists(path) and _WriteStep.is_read_only(path):
		reply.fail(Codes.WRITE_FAILED, "%s is read-only. The person can unlock it." % path)
	return not reply.failed


static func _fail(reply: _Reply, verb: String, path: String, error: Error) -> bool:
	var text := "%s could not be %s (%s). Check the name, the folder's permissions and the disk."
	reply.fail(Codes.WRITE_FAILED, text % [path, verb, error_string(error)])
	return false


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


static func _do_nothing() -> void:
	pass
