@tool
extends RefCounted
## The one way to disk: every file that the addon changes, or has Godot change, goes through here.
## A write that fails leaves the old file whole.
##
## Godot does not notice when the last bytes of a file do not fit on the disk, and then replaces the
## old file with the piece that did. So a hidden draft is written beside the file first, and
## checked: the new content if it is ours, and a copy of the old one if Godot writes.

const ProjectPaths := preload("project_paths.gd")
const ResourceFormat := preload("resource_format.gd")

## A virus scanner holds a new file for a moment.
const RENAME_TRIES := 10
const RENAME_PAUSE_MSEC := 30
## A full disk cuts a file off at a multiple of this.
const SECTOR_BYTES := 512
const BLOCK_BYTES := 4096
const COMPRESSED_MARK := "RSCC"
## The error of a write whose file is gone, and whose draft is the only copy.
const ERR_ONLY_DRAFT := ERR_BUSY
const ERR_NO_ROOM := ERR_OUT_OF_MEMORY

## Grows with every change, so that no earlier look at the disk passes for current.
static var change_count := 0


## Makes missing folders. A link stays a link.
static func write(path: String, bytes: PackedByteArray) -> Error:
	make_folder(path.get_base_dir())
	var draft := _Draft.new(path, bytes)
	return draft.error if draft.error != OK else _put_in_place(draft)


## For the addon's own files, whose readers cope with an end that was cut off. The bytes are there
## even if the process then crashes. It does not count as a change of the project.
static func append(path: String, bytes: PackedByteArray) -> Error:
	var file := FileAccess.open(path, FileAccess.READ_WRITE)
	if file == null and not FileAccess.file_exists(path):
		DirAccess.make_dir_recursive_absolute(path.get_base_dir())
		return _Draft.store(path, bytes)
	if file == null:
		return ERR_FILE_CANT_WRITE
	file.seek_end()
	var size := file.get_position() + bytes.size()
	file.store_buffer(bytes)
	file.close()
	return OK if FileAccess.get_size(path) == size else ERR_NO_ROOM


## Runs [param writer], in which Godot writes [param paths] and which may return an [enum Error].
## Then [param finish], which returns one. If either fails or a file is cut short, all of them get
## their old content back.
static func guard(paths: PackedStringArray, writer: Callable, finish := Callable()) -> Error:
	var copies: Dictionary[String, _Draft] = {}
	for path: String in Array(paths).filter(FileAccess.file_exists):
		var bytes := FileAccess.get_file_as_bytes(path)
		if FileAccess.get_open_error() != OK:
			return ERR_FILE_CANT_READ
		copies[path] = _Draft.new(path, bytes)
		# When its own rename fails, Godot answers OK, leaves a draft and opens a dialog.
		var rehearsal := copies[path].error if copies[path].error != OK else write(path, bytes)
		if rehearsal != OK:
			return rehearsal
	change_count += 1
	var outcome: Variant = writer.call()
	var error: Error = OK if outcome == null else outcome
	for path in paths:
		var old: _Draft = copies.get(path)
		if error == OK and not _is_whole(path, old):
			error = ERR_NO_ROOM
	if error == OK and finish.is_valid():
		error = finish.call()
	for path in PackedStringArray() if error == OK else paths:
		var old: _Draft = copies.get(path)
		if old == null and FileAccess.file_exists(path):
			remove(path)
		elif old != null and not old.is_same_as_file() and _put_in_place(old) != OK:
			old.is_kept = true
			error = ERR_ONLY_DRAFT
	return error


## [param finish] is as for [method guard]. A binary file that exists stays compressed, or not,
## whatever [param flags] say.
static func save_resource(
	resource: Resource, path: String, flags: int, finish := Callable()
) -> Error:
	if FileAccess.file_exists(path):
		flags = (flags & ~ResourceSaver.FLAG_COMPRESS) | compression_flag(path)
	return guard([path], ResourceSaver.save.bind(resource, path, flags), finish)


static func set_uid(path: String, uid: int) -> Error:
	return guard([path], ResourceSaver.set_uid.bind(path, uid))


## Gives project.godot this content, or with none that which Godot makes of its settings.
static func save_settings(path: String, bytes := PackedByteArray()) -> Error:
	if bytes.is_empty():
		return guard([path], ProjectSettings.save)
	var draft := _Draft.new(path, bytes)
	# The editor asks about a file that is newer than its own last save. The draft is older.
	var writer := func() -> Error:
		ProjectSettings.save()
		return _put_in_place(draft)
	return draft.error if draft.error != OK else guard([path], writer)


## What Godot would write as project.godot, by way of the file [param scratch]; empty on failure.
static func dump_settings(scratch: String) -> String:
	make_folder(scratch.get_base_dir())
	var error := guard([scratch], ProjectSettings.save_custom.bind(scratch))
	var text := FileAccess.get_file_as_string(scratch) if error == OK else ""
	remove(scratch)
	return text


## A closed file outside the project, which is deleted along with the result. Null on failure.
static func temporary(bytes: PackedByteArray, extension: String) -> FileAccess:
	# For WRITE the editor opens a draft, and Godot would later look for that, and delete nothing.
	var file := FileAccess.create_temp(FileAccess.READ_WRITE, "worldkit", extension)
	if file == null or not file.store_buffer(bytes):
		return null
	file.close()
	return file


## A file or a folder. Nothing may be at [param to].
static func move(from: String, to: String) -> Error:
	change_count += 1
	if not FileAccess.file_exists(from) or _is_one_volume(from.get_base_dir(), to.get_base_dir()):
		return DirAccess.rename_absolute(from, to)
	# Godot would copy it too, but remove it whether or not the copy is whole.
	var error := copy(from, to)
	if error != OK:
		return error
	_Draft.copy_permissions(from, to)
	if remove(from) != OK:
		remove(to)
		return ERR_FILE_NO_PERMISSION
	return OK


## Nothing may be at [param to].
static func copy(from: String, to: String) -> Error:
	change_count += 1
	var error := DirAccess.copy_absolute(from, to)
	if error == OK and FileAccess.get_size(to) != FileAccess.get_size(from):
		error = ERR_NO_ROOM
	if error != OK and FileAccess.file_exists(to):
		remove(to)
	return error


## A file, a link or an empty folder.
static func remove(path: String) -> Error:
	change_count += 1
	return DirAccess.remove_absolute(path)


## With those above it.
static func make_folder(path: String) -> Error:
	if DirAccess.dir_exists_absolute(path):
		return OK
	change_count += 1
	return DirAccess.make_dir_recursive_absolute(path)


## A rename replaces a read-only file without complaint, so ask first.
static func is_read_only(path: String) -> bool:
	if not FileAccess.file_exists(path):
		return false
	if OS.has_feature("windows"):
		return FileAccess.get_read_only_attribute(path)
	return FileAccess.get_unix_permissions(path) & FileAccess.UNIX_WRITE_OWNER == 0


## Whether the disk turns so many bytes down. A folder that takes no file at all is not full.
static func is_full(beside: String, size := BLOCK_BYTES) -> bool:
	# Random, since a disk may compress.
	return _Draft.new(beside, Crypto.new().generate_random_bytes(size)).error == ERR_NO_ROOM


## For a file that Godot has just written. If it was cut, the disk has no more room now than the
## old file took.
static func is_cut_short(path: String, old_size := 0) -> bool:
	var size := FileAccess.get_size(path)
	return size % SECTOR_BYTES == 0 and is_full(path, maxi(size, old_size) + BLOCK_BYTES)


## The flag with which a resource is saved as compressed as this file is.
static func compression_flag(path: String) -> int:
	var file := FileAccess.open(path, FileAccess.READ)
	var is_compressed := file != null and file.get_buffer(4) == COMPRESSED_MARK.to_ascii_buffer()
	return ResourceSaver.FLAG_COMPRESS if is_compressed else 0


## The cause of a failed write, and the next step.
static func explain(path: String, error: Error) -> String:
	if error == ERR_ONLY_DRAFT:
		var text := "%s could not be replaced; another program may hold it. Its content is in the"
		return text % path + " hidden .worldkit-….tmp beside it. Rename that."
	if error == ERR_NO_ROOM:
		return "%s could not be written, as the disk is full. Free some space." % path
	var advice := "Check the name, the permissions, the disk, and that no program holds the file."
	return "%s could not be written (%s). %s" % [path, error_string(error), advice]


## Renames a whole file over another. On Windows Godot deletes the target first, so after a failure
## [param from] may be the only copy. [param rename] is for tests.
static func replace(from: String, to: String, rename := DirAccess.rename_absolute) -> Error:
	change_count += 1
	for _try in RENAME_TRIES:
		if rename.call(from, to) == OK:
			return OK
		OS.delay_msec(RENAME_PAUSE_MSEC)
	if FileAccess.file_exists(to):
		return ERR_FILE_CANT_WRITE
	var bytes := FileAccess.get_file_as_bytes(from)
	if FileAccess.get_open_error() == OK and _Draft.store(to, bytes) == OK:
		return OK
	return ERR_ONLY_DRAFT


# Only within one can a folder be renamed.
static func _is_one_volume(folder: String, other: String) -> bool:
	if folder == other:
		return true
	var trial := _Draft.hidden_name()
	if DirAccess.make_dir_absolute(folder.path_join(trial)) != OK:
		return false
	var is_moved := DirAccess.rename_absolute(folder.path_join(trial), other.path_join(trial)) == OK
	DirAccess.remove_absolute((other if is_moved else folder).path_join(trial))
	return is_moved


static func _put_in_place(draft: _Draft) -> Error:
	var error := replace(draft.path, draft.target)
	draft.is_kept = error == ERR_ONLY_DRAFT
	return error


# [param old] is null for a new file.
static func _is_whole(path: String, old: _Draft) -> bool:
	if not FileAccess.file_exists(path):
		return old == null
	var bytes := FileAccess.get_file_as_bytes(path)
	if old != null and bytes == old.bytes:
		return true
	if ResourceFormat.is_text(path) and bytes.slice(-1) != "\n".to_ascii_buffer():
		return false
	# Godot starts and ends a binary resource with the same four letters.
	if ResourceFormat.is_binary(path) and bytes.slice(0, 4) != bytes.slice(-4):
		return false
	return not is_cut_short(path, 0 if old == null else old.bytes.size())


## A hidden file beside a real one. It is deleted along with this object.
class _Draft:
	var path: String
	## The real file, with links resolved.
	var target: String
	var bytes: PackedByteArray
	var error: Error
	var is_kept := false

	static func hidden_name() -> String:
		return ".worldkit-%s.tmp" % Crypto.new().generate_random_bytes(4).hex_encode()

	static func copy_permissions(from: String, to: String) -> void:
		if not OS.has_feature("windows"):
			FileAccess.set_unix_permissions(to, FileAccess.get_unix_permissions(from))

	## Leaves no file if the content does not fit.
	static func store(file_path: String, content: PackedByteArray) -> Error:
		# With plain WRITE, the editor would go through a draft of its own.
		var file := FileAccess.open(file_path, FileAccess.WRITE_READ)
		if file == null:
			return FileAccess.get_open_error()
		var is_stored := file.store_buffer(content)
		file.close()
		if is_stored and FileAccess.get_size(file_path) == content.size():
			return OK
		DirAccess.remove_absolute(file_path)
		return ERR_NO_ROOM

	func _init(beside: String, content: PackedByteArray) -> void:
		target = ProjectPaths.real_path(ProjectSettings.globalize_path(beside))
		path = target.get_base_dir().path_join(hidden_name())
		bytes = content
		error = store(path, bytes)
		if error == OK and FileAccess.file_exists(target):
			copy_permissions(target, path)

	func _notification(what: int) -> void:
		if what == NOTIFICATION_PREDELETE and not is_kept and FileAccess.file_exists(path):
			DirAccess.remove_absolute(path)

	func is_same_as_file() -> bool:
		return FileAccess.file_exists(target) and FileAccess.get_file_as_bytes(target) == bytes
