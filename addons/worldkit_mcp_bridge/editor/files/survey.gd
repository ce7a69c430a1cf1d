@tool
extends RefCounted
## One look at the project's files on disk, and at what each one names. It reuses what an earlier
## survey found, and changes nothing else, so it may be taken on another thread.

const ProjectPaths := preload("../../core/project_paths.gd")
const References := preload("references.gd")
const ResourceFormat := preload("../../core/resource_format.gd")

const SIDECARS: Array[String] = ["import", "uid"]

var files := PackedStringArray()
## Folder → `stamp`, `files` and `folders`.
var folders: Dictionary[String, Dictionary] = {}
## A file that can name others → `stamp`, `targets` (a set of paths) and, for GDScript, `code`.
var holders: Dictionary[String, Dictionary] = {}

var _started := int(Time.get_unix_time_from_system())


## Whether the editor leaves this folder, and all in it, out of the project.
static func is_ignored(folder: String) -> bool:
	if folder == "res://":
		return false
	var marks := [".gdignore", "project.godot"].map(folder.path_join)
	return folder.get_file().begins_with(".") or marks.any(FileAccess.file_exists)


func take(old_folders: Dictionary, old_holders: Dictionary) -> void:
	var ahead: Array[String] = ["res://"]
	while not ahead.is_empty():
		var folder: String = ahead.pop_back()
		var listing := _refreshed(folder, old_folders, _list)
		var inner_files: PackedStringArray = listing.files
		var inner_folders: PackedStringArray = listing.folders
		var inner_holders: PackedStringArray = listing.holders
		folders[folder] = listing
		files.append_array(inner_files)
		ahead.append_array(inner_folders)
		for path in inner_holders:
			holders[path] = _refreshed(path, old_holders, _read)
	files.sort()


func _refreshed(path: String, old: Dictionary, read: Callable) -> Dictionary:
	var modified := FileAccess.get_modified_time(path)
	var entry: Dictionary = old.get(path, {})
	if entry.get("stamp") != modified:
		entry = read.call(path)
		# Times are whole seconds, so what was just written may change again unnoticed.
		entry.stamp = modified if modified < _started - 1 else -1
	return entry


func _list(path: String) -> Dictionary:
	var names := PackedStringArray()
	var inner := PackedStringArray()
	var folder := null if is_ignored(path) else DirAccess.open(path) as DirAccess
	if folder != null:
		for name in folder.get_files():
			var file := path.path_join(name)
			if name.get_extension() not in SIDECARS and _is_inside(folder, file):
				names.append(file)
		for name in folder.get_directories():
			var child := path.path_join(name)
			if not folder.is_link(child) and not ProjectPaths.is_off_limits(child):
				inner.append(child)
	var holding := PackedStringArray(Array(names).filter(_can_name_others))
	return {"files": names, "folders": inner, "holders": holding}


func _is_inside(folder: DirAccess, file: String) -> bool:
	return not folder.is_link(file) or ProjectPaths.is_allowed(file)


func _can_name_others(path: String) -> bool:
	return References.can_hold(path) or ResourceFormat.is_binary(path)


func _read(path: String) -> Dictionary:
	var entry := {"targets": {}}
	if ResourceFormat.is_binary(path):
		for dependency in ResourceLoader.get_dependencies(path):
			for part in dependency.split("::", false):
				if part.contains("://"):
					entry.targets[part] = true
		return entry
	var text := FileAccess.get_file_as_string(path)
	for literal in References.find(path, text):
		entry.targets[literal.target] = true
	if path.get_extension() == "gd":
		entry.code = References.code_of(text)
	return entry
