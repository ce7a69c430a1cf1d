@tool
extends RefCounted
## Checks that a file or folder may be moved or deleted, and finds the sidecars that go with it.

const Codes := preload("../../generated/codes.gd")
const _DiskScan := preload("../../editor/files/disk_scan.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const SettingsFile := preload("../../editor/settings/settings_file.gd")
const TextFiles := preload("../../editor/files/text_files.gd")


## The file or folder that a client names, if the project can do without it at that place.
static func resolve(given: String, reply: _Reply) -> String:
	var path := ProjectPaths.resolve_existing(given, reply)
	if reply.failed or not check_place(path, reply):
		return ""
	var plugins: PackedStringArray = ProjectSettings.get_setting("editor_plugins/enabled", [])
	if path in ["res://", SettingsFile.PATH]:
		reply.fail(Codes.INVALID_PATH, "%s is the project itself, and has to stay." % path)
	elif Array(plugins).any(ProjectPaths.is_within.bind(path)):
		var text := "%s holds an enabled editor plugin. The person can turn that off first."
		reply.fail(Codes.INVALID_PATH, text % path)
	elif not _is_spelt_as_on_disk(path):
		reply.fail(Codes.INVALID_PATH, "%s is spelt in another case on disk. Use that." % path)
	return "" if reply.failed else path


## Refuses a sidecar, and a path through a link, under which the dependants would be missed.
static func check_place(path: String, reply: _Reply) -> bool:
	var real := "res://" + ProjectPaths.real_inside(path).trim_suffix("/")
	if real != path:
		var text := "%s leads through a link to %s. Name the real path."
		reply.fail(Codes.INVALID_PATH, text % [path, real])
	elif path.get_extension() in _DiskScan.SIDECARS and FileAccess.file_exists(path.get_basename()):
		var text := "%s belongs to %s and goes with it. Name that file."
		reply.fail(Codes.INVALID_PATH, text % [path, path.get_basename()])
	return not reply.failed


## The endings of the sidecar files that a file has.
static func sidecars(path: String) -> PackedStringArray:
	var endings := PackedStringArray()
	for extension in _DiskScan.SIDECARS:
		if FileAccess.file_exists(path + "." + extension):
			endings.append("." + extension)
	return endings


static func check_no_unsaved_text(path: String, reply: _Reply) -> bool:
	for unsaved in TextFiles.unsaved_paths():
		if ProjectPaths.is_within(unsaved.get_slice("::", 0), path):
			return TextFiles.check_no_unsaved_edits(unsaved, reply)
	return true


static func _is_spelt_as_on_disk(path: String) -> bool:
	if path == "res://":
		return true
	var folder := DirAccess.open(path.get_base_dir())
	if folder == null or folder.is_case_sensitive(path.get_base_dir()):
		return true
	folder.include_hidden = true
	var names := folder.get_files() + folder.get_directories()
	return names.has(path.get_file()) and _is_spelt_as_on_disk(path.get_base_dir())
