@tool
extends RefCounted
## Moves a finished build to its folder. It replaces without asking only what an earlier export left
## there, and puts anything else in the trash.

const Codes := preload("../../generated/codes.gd")
const Disk := preload("../../core/disk.gd")
const DiskScan := preload("../../editor/files/disk_scan.gd")
const Folders := preload("../../editor/files/folders.gd")
const Imports := preload("../../editor/files/imports.gd")
const JsonText := preload("../../core/json_text.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Reply := preload("../../core/reply.gd")
const Trash := preload("../../editor/files/trash.gd")
const Wording := preload("../../core/wording.gd")

const FORMAT_VERSION := 1
const RECORD := "res://" + Protocol.EXPORT_FOLDER + ".json"

var folder: String

## Each file or folder that an export has made → its fingerprint.
var _made := {}


func _init(build_folder: String) -> void:
	folder = build_folder
	var text := FileAccess.get_file_as_string(RECORD) if FileAccess.file_exists(RECORD) else "{}"
	var parsed: Variant = JsonText.parse(text)
	var record: Dictionary = parsed if parsed is Dictionary else {}
	if is_same(record.get("version"), float(FORMAT_VERSION)) and record.get("made") is Dictionary:
		_made = record.made


## False, with the failure recorded, unless files of these names may be put here.
func check(names: PackedStringArray, is_confirmed: bool, reply: _Reply) -> bool:
	var foreign := PackedStringArray()
	for name in names:
		var path := ProjectPaths.resolve(folder.path_join(name), reply)
		if reply.failed or not ProjectPaths.check_no_client_config(path, reply):
			return false
		if _is_foreign(path):
			foreign.append(path)
	if foreign and not is_confirmed:
		var text := "The build would replace %s, which godot_export did not make, or which changed"
		text += " since. Choose another path, or pass confirm to move that to the trash."
		reply.fail(Codes.CONFIRMATION_REQUIRED, text % Wording.listed(foreign))
	return not reply.failed


## Moves all that is in [param source] here, or nothing, and returns the new paths. The earlier
## build goes to the folder [param aside].
func fill(source: String, aside: String, reply: _Reply) -> PackedStringArray:
	var is_own_folder := Folders.names_in(folder).is_empty() and not _is_link(folder)
	var paths := PackedStringArray()
	var moves: Array[PackedStringArray] = []
	for name in Folders.names_in(source):
		var path := folder.path_join(name)
		paths.append(path)
		if Folders.exists(path):
			var place := Trash.place_for(path) if _is_foreign(path) else aside.path_join(name)
			moves.append([path, place])
		moves.append([source.path_join(name), path])
	Disk.make_folder(aside)
	var new_folders := Folders.make_for(paths[0])
	if not _move_all(moves, reply):
		Folders.remove_empty(new_folders)
		return []
	for move in moves:
		if Trash.holds(move[1]):
			reply.warn("The earlier %s is now at %s." % [move[0], move[1]])
	# Godot would import a build's pictures, and put them in the next build.
	if is_own_folder and DiskScan.is_in_sight(paths[0]):
		Disk.write(folder.path_join(".gdignore"), [])
	if DiskScan.is_in_sight(paths[0]) and Array(paths).any(Imports.is_asset):
		reply.warn("Godot will import files of this build. Export to a folder of its own instead.")
	var is_left := func(path: String) -> bool:
		return path.get_base_dir() == folder and path not in paths and Folders.exists(path)
	var left := _made.keys().filter(is_left)
	if left:
		reply.warn("Not part of this build, but of an earlier one: %s." % Wording.listed(left))
	for path in paths:
		_made[path] = _fingerprint(path)
	Disk.write(RECORD, JSON.stringify({"version": FORMAT_VERSION, "made": _made}).to_utf8_buffer())
	return paths


static func _move_all(moves: Array[PackedStringArray], reply: _Reply) -> bool:
	for index in moves.size():
		var error := Disk.move(moves[index][0], moves[index][1])
		if error != OK:
			var text := "The build could not take its place: %s was not moved (%s). Is the earlier"
			text += " build running, or the folder read-only?"
			reply.fail(Codes.WRITE_FAILED, text % [moves[index][0].get_file(), error_string(error)])
			for done in range(index - 1, -1, -1):
				Disk.move(moves[done][1], moves[done][0])
			return false
	return true


func _is_foreign(path: String) -> bool:
	return Folders.exists(path) and not is_same(_made.get(path), _fingerprint(path))


static func _is_link(path: String) -> bool:
	return ProjectPaths.is_link(path, DirAccess.open("res://"))


# A build is too large to read for a checksum.
static func _fingerprint(path: String) -> String:
	var facts := []
	for file in Folders.files_in(path):
		facts.append([file, FileAccess.get_size(file), FileAccess.get_modified_time(file)])
	return str(facts).md5_text()
