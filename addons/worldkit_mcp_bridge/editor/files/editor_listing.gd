@tool
extends RefCounted
## The project as the editor lists it, which costs no look at the disk and may lag behind it.

const _DiskScan := preload("disk_scan.gd")
const ProjectPaths := preload("../../core/project_paths.gd")

const EXTENSION_SETTINGS: Array[String] = [
	"docks/filesystem/textfile_extensions",
	"docks/filesystem/other_file_extensions",
]


## The set of files in a folder, at any depth, without those that are off limits. Only those of
## [param types], if any are given.
static func files(path := "res://", types: Array[StringName] = []) -> Dictionary:
	var found := {}
	var folders := [EditorInterface.get_resource_filesystem().get_filesystem_path(path)]
	for folder: EditorFileSystemDirectory in folders:
		if folder != null and not ProjectPaths.is_off_limits(folder.get_path()):
			folders.append_array(range(folder.get_subdir_count()).map(folder.get_subdir))
			for index in folder.get_file_count():
				if types.is_empty() or folder.get_file_type(index) in types:
					found[folder.get_file_path(index)] = true
	return found


static func has(file: String) -> bool:
	var folder := EditorInterface.get_resource_filesystem().get_filesystem_path(file.get_base_dir())
	return folder != null and folder.find_file_index(file.get_file()) >= 0


## The class_name that a listed script claims, whether or not it has got it.
static func class_name_of(file: String) -> String:
	var folder := EditorInterface.get_resource_filesystem().get_filesystem_path(file.get_base_dir())
	return folder.get_file_script_class_name(folder.find_file_index(file.get_file()))


static func has_folder(path: String) -> bool:
	return EditorInterface.get_resource_filesystem().get_filesystem_path(path) != null


## Those of [param paths] that the editor lists once it has found them.
static func listable(paths: PackedStringArray) -> PackedStringArray:
	var extensions := ResourceLoader.get_recognized_extensions_for_type("")
	for setting in EXTENSION_SETTINGS:
		var others: String = EditorInterface.get_editor_settings().get_setting(setting)
		extensions.append_array(others.split(",", false))
	var is_known := func(path: String) -> bool: return path.get_extension().to_lower() in extensions
	return Array(paths).filter(is_known).filter(_DiskScan.is_in_sight)
