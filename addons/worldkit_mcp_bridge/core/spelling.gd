@tool
extends RefCounted
## A disk that ignores case has many names for one file, which Godot takes for so many files: each
## gets a tab, a buffer and a loaded resource of its own. This finds the one that the folder lists.


## A res:// path with each part that exists spelt as on disk. The other parts stay as they are.
static func on_disk(path: String) -> String:
	var spelt := "res://"
	for part in path.trim_prefix("res://").split("/", false):
		spelt = spelt.path_join(_listed_name(spelt, part))
	return spelt


## Whether a move of [param from], as spelt on disk, to [param to] changes only its name's case.
static func is_recasing(from: String, to: String) -> bool:
	return from != to and from.nocasecmp_to(to) == 0 and on_disk(to) == from


static func _listed_name(folder: String, name: String) -> String:
	if not _exists(folder.path_join(name)) or _minds_case(folder, name):
		return name
	var access := DirAccess.open(folder)
	if access == null:
		return name
	access.include_hidden = true
	var others := PackedStringArray()
	access.list_dir_begin()
	var listed := access.get_next()
	while listed:
		if listed == name:
			return name
		others.append(listed)
		listed = access.get_next()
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
