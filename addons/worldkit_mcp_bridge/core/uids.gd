@tool
extends RefCounted
## Converts between a file's path and its uid://, as Godot's loader does.


## The uid:// of a file, or nothing.
static func of(path: String) -> String:
	var id := ResourceLoader.get_resource_uid(path)
	return "" if id == ResourceUID.INVALID_ID else ResourceUID.id_to_text(id)


## The res:// path that a path or a uid leads to; an unknown uid stays as it is.
static func path_of(target: String) -> String:
	return path_or(target, target)


static func path_or(uid: String, fallback: String) -> String:
	var id := ResourceUID.text_to_id(uid)
	return ResourceUID.get_id_path(id) if ResourceUID.has_id(id) else fallback


## The files that the loader would read for a saved resource or scene.
static func dependencies(path: String) -> PackedStringArray:
	var files := PackedStringArray()
	# An entry is "path", or "uid::type::path".
	for entry in ResourceLoader.get_dependencies(path):
		var parts := entry.split("::")
		files.append(path_or(parts[0], parts[-1]))
	return files
