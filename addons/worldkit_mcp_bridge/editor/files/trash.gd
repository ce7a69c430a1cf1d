@tool
extends RefCounted
## Keeps deleted and displaced files inside `.godot/`, for undo and for a while after it.

const FOLDER := "res://.godot/worldkit_mcp/trash"
const KEPT_SECONDS := 7 * 24 * 60 * 60


## An unused path for something named like [param path]; its folder exists.
static func place_for(path: String) -> String:
	var unique := Crypto.new().generate_random_bytes(4).hex_encode()
	var folder := "%s/%d-%s" % [FOLDER, Time.get_unix_time_from_system(), unique]
	DirAccess.make_dir_recursive_absolute(folder)
	return folder.path_join(path.get_file())


## Where the copy is; empty if none could be made.
static func keep_copy(path: String) -> String:
	var place := place_for(path)
	return place if DirAccess.copy_absolute(path, place) == OK else ""


## Only at the start of an editor session, when no undo step can need what goes.
static func remove_old() -> void:
	if not DirAccess.dir_exists_absolute(FOLDER):
		return
	for name in DirAccess.get_directories_at(FOLDER):
		if name.get_slice("-", 0).to_int() < Time.get_unix_time_from_system() - KEPT_SECONDS:
			_remove(FOLDER.path_join(name))


static func _remove(path: String) -> void:
	if DirAccess.dir_exists_absolute(path) and not DirAccess.open(FOLDER).is_link(path):
		var folder := DirAccess.open(path)
		folder.include_hidden = true
		for name in folder.get_directories() + folder.get_files():
			_remove(path.path_join(name))
	DirAccess.remove_absolute(path)
