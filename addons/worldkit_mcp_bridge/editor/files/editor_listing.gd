@tool
extends RefCounted
## The project as the editor lists it, which costs no look at the disk and may lag behind it.

const _DiskScan := preload("disk_scan.gd")
const ProjectPaths := preload("../../core/project_paths.gd")

const EXTENSION_SETTINGS: Array[String] = [
	"docks/filesystem/textfile_extensions",
	"docks/filesystem/other_file_extensions",
]


## A folder and all below it, without those that are off limits.
static func folders(path := "res://") -> Array[EditorFileSystemDirectory]:
	var found: Array[EditorFileSystemDirectory] = []
	var ahead := [EditorInterface.get_resource_filesystem().get_filesystem_path(path)]
	while not ahead.is_empty():
		var folder: EditorFileSystemDirectory = ahead.pop_back()
		if folder != null and not ProjectPaths.is_off_limits(folder.get_path()):
			found.append(folder)
			ahead.append_array(range(folder.get_subdir_count()).map(folder.get_subdir))
	return found


## The set of files in a folder, at any depth.
static func files(path := "res://") -> Dictionary:
	var found := {}
	for folder in folders(path):
		for index in folder.get_file_count():
			found[folder.get_file_path(index)] = true
	return found


## Those of [param paths] that the editor lists once it has found them.
static func listable(paths: PackedStringArray) -> PackedStringArray:
	var extensions := ResourceLoader.get_recognized_extensions_for_type("")
	for setting in EXTENSION_SETTINGS:
		var others: String = EditorInterface.get_editor_settings().get_setting(setting)
		extensions.append_array(others.split(",", false))
	var kept := PackedStringArray()
	for path in paths:
		if extensions.has(path.get_extension().to_lower()) and _DiskScan.is_in_sight(path):
			kept.append(path)
	return kept
