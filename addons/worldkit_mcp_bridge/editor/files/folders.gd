@tool
extends RefCounted
## The folders that a file edit makes, empties and looks into.

const Disk := preload("../../core/disk.gd")
const ProjectPaths := preload("../../core/project_paths.gd")


## Makes those that [param path] needs, and returns them, innermost first.
static func make_for(path: String) -> Array:
	var folder := path.get_base_dir()
	if exists(folder):
		return []
	var outer := make_for(folder)
	Disk.make_folder(folder)
	return [folder] + outer


static func remove_empty(folders: Array) -> void:
	for folder: String in folders:
		Disk.remove(folder)


## With all that is in it. A link is removed, and never followed.
static func remove(path: String) -> void:
	for name in names_in(path):
		remove(path.path_join(name))
	Disk.remove(path)


## Whether a file or a folder is there.
static func exists(path: String) -> bool:
	return FileAccess.file_exists(path) or DirAccess.dir_exists_absolute(path)


## The names in a folder, hidden ones too. None for a file or a link.
static func names_in(path: String) -> PackedStringArray:
	var folder := DirAccess.open(path) if DirAccess.dir_exists_absolute(path) else null
	if folder == null or ProjectPaths.is_link(path, folder):
		return []
	folder.include_hidden = true
	return folder.get_directories() + folder.get_files()


## The file itself, or the files at any depth in a folder.
static func files_in(path: String) -> PackedStringArray:
	var files := PackedStringArray([path] if FileAccess.file_exists(path) else [])
	for name in names_in(path):
		files.append_array(files_in(path.path_join(name)))
	return files
