@tool
extends RefCounted
## Keeps deleted and displaced files inside `.godot/`, for undo and for a while after it.

const Disk := preload("../../core/disk.gd")
const Folders := preload("folders.gd")

const FOLDER := "res://.godot/worldkit_mcp/trash"
const KEPT_SECONDS := 7 * 24 * 60 * 60

## A file's path and checksum → where that version is kept.
static var _kept: Dictionary[String, String] = {}


## An unused path for something named like [param path]; its folder exists.
static func place_for(path: String) -> String:
	var unique := Crypto.new().generate_random_bytes(4).hex_encode()
	var folder := "%s/%d-%s" % [FOLDER, Time.get_unix_time_from_system(), unique]
	Disk.make_folder(folder)
	return folder.path_join(path.get_file())


static func holds(path: String) -> bool:
	return path.begins_with(FOLDER + "/")


## Where the copy is; empty if none could be made.
static func keep_copy(path: String) -> String:
	var place := place_for(path)
	return place if Disk.copy(path, place) == OK else ""


## As [method keep_copy], unless the trash has this version already.
static func keep_copy_once(path: String) -> String:
	var version := path + FileAccess.get_md5(path)
	if not FileAccess.file_exists(str(_kept.get(version, ""))):
		_kept[version] = keep_copy(path)
	return _kept[version]


## Only at the start of an editor session, when no undo step can need what goes.
static func remove_old() -> void:
	if not DirAccess.dir_exists_absolute(FOLDER):
		return
	for name in DirAccess.get_directories_at(FOLDER):
		if name.get_slice("-", 0).to_int() < Time.get_unix_time_from_system() - KEPT_SECONDS:
			Folders.remove(FOLDER.path_join(name))
