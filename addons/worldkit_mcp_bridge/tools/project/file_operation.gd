@tool
extends RefCounted
## What moving and deleting share: the checks that a file or folder may leave its place.

const Codes := preload("../../generated/codes.gd")
const _DiskScan := preload("../../editor/files/disk_scan.gd")
const FileEdits := preload("../../editor/files/file_edits.gd")
const _FileIndex := preload("../../editor/files/file_index.gd")
const FileSync := preload("../../editor/files/file_sync.gd")
const Limits := preload("../../generated/limits.gd")
const LoadedResources := preload("../../editor/files/loaded_resources.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const _Page := preload("../../core/page.gd")
const PathsInMemory := preload("../../editor/files/paths_in_memory.gd")
const PlaytestForm := preload("../../core/text/playtest_form.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Request := preload("../request.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const SettingsFile := preload("../../editor/settings/settings_file.gd")
const Spelling := preload("../../core/spelling.gd")
const TextFiles := preload("../../editor/files/text_files.gd")
const _Use := preload("../../core/uses/file_use.gd")
const Wording := preload("../../core/wording.gd")

const ROW_BYTES := 5000

var _index: _FileIndex
var _scenes: _OpenScenes
var _request: _Request


func _init(index: _FileIndex, scenes: _OpenScenes, request: _Request) -> void:
	_index = index
	_scenes = scenes
	_request = request


# The file or folder that a client names, if the project can do without it at that place.
func _resolve(given: String) -> String:
	var path := ProjectPaths.resolve_existing(given, _request)
	if _request.failed or not _check_place(path):
		return ""
	var plugins: PackedStringArray = ProjectSettings.get_setting("editor_plugins/enabled", [])
	if path in ["res://", SettingsFile.PATH]:
		_request.fail(Codes.INVALID_PATH, "%s is the project itself, and has to stay." % path)
	elif Array(plugins).any(ProjectPaths.is_within.bind(path)):
		var text := "%s holds an enabled editor plugin. The user can turn that off first."
		_request.fail(Codes.INVALID_PATH, text % path)
	return "" if _request.failed else path


# Refuses a sidecar, and a path through a link, under which the dependants would be missed.
func _check_place(path: String) -> bool:
	var real := "res://" + ProjectPaths.real_inside(path).trim_suffix("/")
	if real != path:
		var text := "%s leads through a link to %s. Name the real path."
		_request.fail(Codes.INVALID_PATH, text % [path, real])
	elif path.get_extension() in _DiskScan.SIDECARS and FileAccess.file_exists(path.get_basename()):
		var text := "%s belongs to %s and goes with it. Name that file."
		_request.fail(Codes.INVALID_PATH, text % [path, path.get_basename()])
	return not _request.failed


func _check_no_unsaved_text(path: String) -> bool:
	for unsaved in TextFiles.unsaved_paths():
		if ProjectPaths.is_within(Spelling.on_disk(unsaved.get_slice("::", 0)), path):
			TextFiles.check_no_unsaved_edits(unsaved, _request)
	return TextFiles.check_no_unseen_edits(_index.files_in(path), _request)


# A sentence with a leading space, or nothing.
static func _not_searched(places: PackedStringArray) -> String:
	var text := " These could not be searched, and may name it: %s." % Wording.listed(places)
	return text if places else ""


# The folder of snapshots that goes with this file; empty if it has none.
static func _snapshots_of(path: String) -> String:
	var folder := PlaytestForm.snapshot_folder(path)
	var is_script := path.get_extension() == "gd" and FileAccess.file_exists(path)
	return folder if is_script and DirAccess.dir_exists_absolute(folder) else ""


static func _add_rows(rows: Array, uses: Array[_Use]) -> void:
	var page := _Page.new(Limits.LISTED_REFERENCES, ROW_BYTES).into(rows)
	page.add_all(uses.slice(0, Limits.LISTED_REFERENCES).map(_Use.row_of))


# The sidecar files that are there for this path, and last the file or folder itself if that is.
static func _with_sidecars(path: String) -> Array:
	return [path + ".import", path + ".uid", path].filter(FileEdits.exists)
