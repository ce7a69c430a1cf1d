@tool
extends RefCounted
## A disk that ignores case has many names for one file, which Godot takes for so many files: each
## gets a tab, a buffer and a loaded resource of its own. This finds the one that the folder lists.

const Disk := preload("disk.gd")

## Folder → the set of its names, so that a call with many paths lists each folder once.
static var _listings: Dictionary[String, Dictionary] = {}
## The frame, and the count of our own changes on disk, for which those hold.
static var _listed_at := Vector2i.ZERO


## A res:// path with each part that exists spelt as on disk. The other parts stay as they are.
static func on_disk(path: String) -> String:
	var spelt := "res://"
	for part in path.trim_prefix("res://").split("/", false):
		spelt = spelt.path_join(_listed_name(spelt, part))
	return spelt


## Whether this is what a file or folder was called before a change of case.
static func is_outdated(path: String) -> bool:
	return path.begins_with("res://") and on_disk(path).path_join("") != path.path_join("")


## Whether a file is there by just this spelling.
static func has_file(path: String) -> bool:
	return FileAccess.file_exists(path) and not is_outdated(path)


## Whether a move of [param from], as spelt on disk, to [param to] changes only its name's case.
static func is_recasing(from: String, to: String) -> bool:
	return from != to and from.nocasecmp_to(to) == 0 and on_disk(to) == from


static func _listed_name(folder: String, name: String) -> String:
	if not _exists(folder.path_join(name)) or _minds_case(folder, name):
		return name
	var now := Vector2i(Engine.get_process_frames(), Disk.change_count)
	var may_remember := Thread.is_main_thread()
	if may_remember and now == _listed_at and name in _listings.get(folder, {}):
		return name
	var access := DirAccess.open(folder)
	if access == null:
		return name
	access.include_hidden = true
	var others: Dictionary[String, bool] = {}
	for other in access.get_files() + access.get_directories():
		others[other] = true
	if may_remember:
		if now != _listed_at:
			_listings.clear()
		_listed_at = now
		_listings[folder] = others
	if others.has(name):
		return name
	for other in others:
		if other.nocasecmp_to(name) == 0:
			return other
	# Windows also has short names and drops trailing dots, and macOS takes accents in two forms.
	for other in others:
		if access.is_equivalent(folder.path_join(other), folder.path_join(name)):
			return other
	return name


# Spares the listing. DirAccess.is_case_sensitive is always true on Linux, whatever the disk.
static func _minds_case(folder: String, name: String) -> bool:
	var other := name.to_upper() if name == name.to_lower() else name.to_lower()
	# Not every disk that ignores case does so beyond ASCII.
	var is_ascii := name.to_utf8_buffer().size() == name.length()
	return is_ascii and not _exists(folder.path_join(other))


static func _exists(path: String) -> bool:
	return FileAccess.file_exists(path) or DirAccess.dir_exists_absolute(path)
