@tool
extends RefCounted
## Writes, moves and deletes the project's files as steps of a journal, so that they can be undone.

const Codes := preload("../../generated/codes.gd")
const Disk := preload("../../core/disk.gd")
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
	return write_with(journal, path, Disk.write.bind(path, bytes), reply, after)


## As [method write], where [param writer] writes the file and returns an [enum Error].
static func write_with(
	journal: _Journal, path: String, writer: Callable, reply: _Reply, after := Callable()
) -> bool:
	if not check_writable(path, reply):
		return false
	var step := _WriteStep.new(path, after)
	var error: Error = writer.call()
	if error != OK:
		step.give_up()
		reply.fail(Codes.WRITE_FAILED, Disk.explain(path, error))
		return false
	step.record(journal)
	return true


## Moves a file or a folder, without its sidecar files. Nothing may be at [param to].
static func move(journal: _Journal, from: String, to: String, reply: _Reply) -> bool:
	for file in PackedStringArray() if Trash.holds(to) else Folders.files_in(from):
		if not ProjectPaths.check_no_client_config(to + file.trim_prefix(from), reply):
			return false
	var error := MoveStep.apply(journal, from, to)
	if error != OK:
		var text := "%s could not be moved (%s). Check the name, the permissions and the disk."
		var cause := "no room" if error == Disk.ERR_NO_ROOM else error_string(error)
		reply.fail(Codes.WRITE_FAILED, text % [from, cause])
	return error == OK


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
	var spelt := ProjectPaths.resolve(path, reply)
	if spelt.is_empty() or not ProjectPaths.check_no_client_config(path, reply):
		return false
	if spelt != path:
		# A path from the record or from a file's text. The editor holds the file by the other one.
		reply.fail(Codes.INVALID_PATH, "%s is spelt %s on disk now. Use that." % [path, spelt])
	elif DirAccess.dir_exists_absolute(path):
		reply.fail(Codes.INVALID_PATH, "%s is a folder. Name a file." % path)
	elif Disk.is_read_only(path):
		reply.fail(Codes.WRITE_FAILED, "%s is read-only. The user can unlock it." % path)
	return not reply.failed


static func _do_nothing() -> void:
	pass
