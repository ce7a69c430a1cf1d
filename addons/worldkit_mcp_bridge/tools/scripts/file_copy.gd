@tool
extends RefCounted
## Copies a file or a folder. The copy is made in the trash and then moved to its place, so it comes
## whole or not at all, and undo moves it back.

const _Checker := preload("../../editor/check/checker.gd")
const Codes := preload("../../generated/codes.gd")
const Copies := preload("../../editor/intake/copies.gd")
const _Diagnostic := preload("../../generated/types/diagnostic.gd")
const Disk := preload("../../core/disk.gd")
const _DiskScan := preload("../../editor/files/disk_scan.gd")
const _Fallout := preload("../../editor/check/fallout.gd")
const FileEdits := preload("../../editor/files/file_edits.gd")
const FileSync := preload("../../editor/files/file_sync.gd")
const _Intake := preload("../../editor/intake/intake.gd")
const Limits := preload("../../generated/limits.gd")
const LoadedResources := preload("../../editor/files/loaded_resources.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const _Pace := preload("../../core/pace.gd")
const PathLiterals := preload("../../editor/files/path_literals.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Request := preload("../request.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const TextFiles := preload("../../editor/files/text_files.gd")
const Trash := preload("../../editor/files/trash.gd")
const Uids := preload("../../core/uids.gd")
const UnlistedFiles := preload("../../editor/files/unlisted_files.gd")
const _Use := preload("../../core/uses/file_use.gd")
const Wording := preload("../../core/wording.gd")
const _WriteReport := preload("../../generated/types/write_report.gd")
const WriteReports := preload("write_reports.gd")

var _intake: _Intake
var _checker: _Checker
var _request: _Request
var _from: String
var _to: String
## The uid of each original → that of its copy.
var _new_uids: Dictionary[String, String] = {}
## The copies that still name an original.
var _left := PackedStringArray()


func _init(intake: _Intake, checker: _Checker, request: _Request) -> void:
	_intake = intake
	_checker = checker
	_request = request


## A [param given_to] that ends in "/" is the folder to put a file in.
func run(given_from: String, given_to: String, scenes: _OpenScenes) -> _WriteReport:
	_from = ProjectPaths.resolve_existing(given_from, _request)
	_to = ProjectPaths.resolve(given_to, _request)
	if given_to.ends_with("/") and FileAccess.file_exists(_from):
		_to = ProjectPaths.resolve(_to.path_join(_from.get_file()), _request)
	var files := PackedStringArray() if _request.failed else _list(scenes)
	if _request.failed or not await _copy_all(files):
		return null
	var copies := PackedStringArray(Array(files).filter(_is_no_sidecar).map(_new_path_of))
	var fallout := _Fallout.new(_checker, _request)
	var fresh := await fallout.look_after(copies)
	var is_own := func(it: _Diagnostic) -> bool: return ProjectPaths.is_within(it.path, _to)
	var report := _WriteReport.new(_to, true, [])
	var deed := "Copied %s to %s." % [_from, _to]
	_request.say(deed + WriteReports.fill(report, fresh.filter(is_own), fresh, _request))
	if _left:
		_request.warn(
			"These could not be rewritten, and use originals: %s." % Wording.listed(_left)
		)
	return report


func _list(scenes: _OpenScenes) -> PackedStringArray:
	var files := [_from + ".import", _from + ".uid", _from].filter(FileAccess.file_exists)
	if DirAccess.dir_exists_absolute(_from):
		files = UnlistedFiles.walk(_from, Limits.COPIED_FILES * 2)
	var access := DirAccess.open("res://")
	var links := files.filter(ProjectPaths.is_link.bind(access))
	links.erase(_from)
	files = files.filter(func(it: String) -> bool: return it not in links)
	files = files.filter(ProjectPaths.is_allowed)
	var bytes := 0
	for file: String in files:
		bytes += FileAccess.get_size(file)
		if _has_unsaved_work(file, scenes):
			_request.warn("%s has unsaved changes, which the copy lacks." % file)
	if links:
		_request.warn("Links are not copied: %s." % Wording.listed(links))
	if FileEdits.exists(_to) or scenes.root_of(_to) != null:
		_request.fail(Codes.ALREADY_EXISTS, "%s exists. Give the copy's whole new path." % _to)
	elif _from == "res://" or ProjectPaths.is_within(_to, _from):
		_request.fail(Codes.INVALID_PATH, "%s cannot be copied into itself." % _from)
	elif _to.get_extension().nocasecmp_to(_from.get_extension()) and ResourceLoader.exists(_from):
		_request.fail(Codes.INVALID_PATH, "Godot would not load %s. Keep the ending." % _to)
	elif len(files.filter(_is_no_sidecar)) > Limits.COPIED_FILES or bytes > Limits.COPIED_BYTES:
		var text := "%s has more than %d files or %d bytes. Copy it in parts."
		_request.fail(Codes.TOO_LARGE, text % [_from, Limits.COPIED_FILES, Limits.COPIED_BYTES])
	return files


func _copy_all(files: PackedStringArray) -> bool:
	for file: String in Array(files).filter(_is_no_sidecar):
		if Uids.of(file):
			_new_uids[Uids.of(file)] = ResourceUID.id_to_text(ResourceUID.create_id())
	var staged := Trash.place_for(_to)
	if DirAccess.dir_exists_absolute(_from):
		Disk.make_folder(staged)
	var pace := _Pace.new(_request.next_frame, "the copy")
	for file in files:
		var error := _copy(file, staged + file.trim_prefix(_from))
		if error != OK:
			_request.fail(Codes.WRITE_FAILED, Disk.explain(_new_path_of(file), error))
		if _request.failed or not await pace.pause_if_due():
			return false
	var paths := PackedStringArray(Array(files).filter(_is_no_sidecar).map(_new_path_of) + [_to])
	var follow := _intake.follow_soon.bind(paths)
	FileEdits.after_undo(_request.journal, follow)
	for ending: String in [".import", ".uid", ""]:
		if FileEdits.exists(staged + ending):
			if not FileEdits.move(_request.journal, staged + ending, _to + ending, _request):
				return false
	FileEdits.after_redo(_request.journal, follow)
	follow.call()
	return await FileSync.wait_for_backlog(_request)


func _copy(file: String, place: String) -> Error:
	Disk.make_folder(place.get_base_dir())
	var error := Disk.copy(file, place)
	var owner := file if _is_no_sidecar(file) else file.get_basename()
	var uid: String = _new_uids.get(Uids.of(owner), "")
	if error == OK and PathLiterals.is_searched(file):
		error = _rewrite(file, place)
	var holds_uid := file != owner or ResourceFormat.is_resource_or_scene(file)
	if error == OK and uid and holds_uid:
		error = Copies.set_uid_in(place, ResourceUID.text_to_id(uid))
	return error


func _rewrite(file: String, place: String) -> Error:
	var reader := PathLiterals.read(file)
	var mended: Array[_Use] = []
	var unmended: Array[_Use] = []
	var text := PathLiterals.rewritten(reader, _new_path_of, mended, unmended)
	var can_write := not mended.is_empty() and TextFiles.is_utf8(file)
	if unmended or (mended and not can_write):
		_left.append(_new_path_of(file))
	if not can_write:
		return OK
	var bom := TextFiles.bom_of(FileAccess.get_file_as_bytes(file))
	return Disk.write(place, bom + text.to_utf8_buffer())


func _new_path_of(path: String) -> String:
	var owner := path if _is_no_sidecar(path) else path.get_basename()
	if ProjectPaths.is_within(owner, _from):
		return _to + path.trim_prefix(_from)
	return _new_uids.get(path, path)


static func _is_no_sidecar(path: String) -> bool:
	return path.get_extension() not in _DiskScan.SIDECARS


static func _has_unsaved_work(file: String, scenes: _OpenScenes) -> bool:
	if not ResourceLoader.has_cached(file) and scenes.root_of(file) == null:
		return false
	var is_edited := scenes.has_unsaved_work(file) or LoadedResources.is_edited(file)
	return is_edited or TextFiles.has_unsaved_edits(file)
