@tool
extends RefCounted
## One call of godot_import_files: which files it covers, and what became of each.

const Codes := preload("../../generated/codes.gd")
const EditorListing := preload("../../editor/files/editor_listing.gd")
const _FileIndex := preload("../../editor/files/file_index.gd")
const FileRows := preload("file_rows.gd")
const FileSync := preload("../../editor/files/file_sync.gd")
const _ImportFiles := preload("../../generated/tools/import_files.gd")
const ImportOptions := preload("import_options.gd")
const Imports := preload("../../editor/files/imports.gd")
const _Intake := preload("../../editor/intake/intake.gd")
const Limits := preload("../../generated/limits.gd")
const _NamedValue := preload("../../generated/types/named_value.gd")
const _Outcome := preload("../../generated/tools/import_files.gd")._File
const _Pace := preload("../../core/pace.gd")
const _Page := preload("../../core/page.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Request := preload("../request.gd")
const SettingsFile := preload("../../editor/settings/settings_file.gd")
const _State := preload("../../generated/tools/import_files.gd")._State

const REPLY_BYTES := 8000

var _index: _FileIndex
var _intake: _Intake
var _request: _Request
## Sets of paths: all that is taken in, and the files that the client named one by one.
var _files := {}
var _named := {}
## The files and folders that the call is about.
var _places := PackedStringArray()


func _init(index: _FileIndex, intake: _Intake, request: _Request) -> void:
	_index = index
	_intake = intake
	_request = request


func run(args: _ImportFiles._Args) -> _ImportFiles._Result:
	if args.options and args.paths.is_empty():
		_request.fail(Codes.INVALID_ARGUMENT, "Options need paths. Name the assets or folders.")
		return null
	var is_idle := await FileSync.wait_for_backlog(_request)
	if not (is_idle and await _intake.changed.wait_for_first_look(_request)):
		return null
	if not await _collect(args.paths) or not await _intake.list(_files.keys(), _request, _places):
		return null
	if args.paths.is_empty() and not await _rescan():
		return null
	if args.options and not await _set_options(args.options):
		return null
	var reloading := await _intake.reload(_files.keys(), _request, _index)
	if reloading == null:
		return null
	var has_no_news := args.paths.is_empty() and not reloading.reloaded.has(SettingsFile.PATH)
	if has_no_news and not reloading.troubles.has(SettingsFile.PATH):
		reloading.outcomes.erase(SettingsFile.PATH)
	return _report(reloading.outcomes.values())


func _collect(paths: PackedStringArray) -> bool:
	var rows := FileRows.new()
	for given in paths if paths else PackedStringArray(["res://"]):
		var path := ProjectPaths.resolve(given, _request)
		if _request.failed:
			return false
		path = path.trim_suffix(".import")
		_places.append(path)
		if DirAccess.dir_exists_absolute(path) or EditorListing.files(path):
			await _collect_changed(path)
		elif rows.is_known(path) or ProjectPaths.resolve_file(path, _request):
			_files[path] = true
			_named[path] = true
			if Imports.state(path) == Imports.FAILED:
				Imports.mark_pending(path)
	return not _request.failed


# The files in a folder that are new, changed or gone.
func _collect_changed(folder: String) -> void:
	var files := EditorListing.files(folder)
	for path in EditorListing.listable(_index.files_in(folder)):
		files[path] = true
	if folder == "res://":
		files[SettingsFile.PATH] = true
	var pace := _Pace.new(_request.next_frame, "the list of files", _Pace.LONG_SLICE_USEC)
	for path: String in files:
		if pace.is_due() and not await pace.pause():
			return
		if _intake.changed.is_changed(path):
			_files[path] = true


# An asset may have been replaced by an older file, or need importing anew for a setting.
func _rescan() -> bool:
	var files := EditorInterface.get_resource_filesystem()
	files.resources_reimported.connect(_add_files)
	var is_done := await FileSync.rescan(_request)
	files.resources_reimported.disconnect(_add_files)
	return is_done


func _set_options(options: Array[_NamedValue]) -> bool:
	var assets := {}
	for place in _places:
		for path in EditorListing.listable(_index.files_in(place)):
			if Imports.is_asset(path):
				assets[path] = true
	if assets.is_empty():
		var text := "Only assets such as images, sounds and models have options. Name one."
		_request.fail(Codes.INVALID_ARGUMENT, text)
		return false
	_files.merge(assets)
	_named.merge(assets)
	return await ImportOptions.apply(PackedStringArray(assets.keys()), options, _request)


func _add_files(paths: PackedStringArray) -> void:
	for path in paths:
		_files[path] = true


# The call fails if a file that the client named did; any other trouble is a warning.
func _report(outcomes: Array) -> _ImportFiles._Result:
	var result := _ImportFiles._Result.new([], outcomes.size(), false)
	var page := _Page.new(Limits.RETURNED_NODES, REPLY_BYTES).into(result.files)
	var counts := PackedStringArray()
	var failure := ""
	for state: _State in _State.values():
		var word := _ImportFiles.STATE_WORDS[state]
		var rows := outcomes.filter(func(row: _Outcome) -> bool: return row.state == state)
		if rows:
			counts.append("%d %s" % [rows.size(), word])
		for row: _Outcome in rows:
			page.add(row)
			if state == _State.FAILED and failure.is_empty() and _named.has(row.path):
				failure = "%s failed. %s" % [row.path, row.message]
			elif row.has_message and state != _State.SKIPPED:
				_request.warn("%s (%s): %s" % [row.path, word, row.message])
	result.truncated = result.files.size() < outcomes.size()
	if failure:
		_request.fail(Codes.IMPORT_FAILED, failure, result.to_json())
	var summary := "Took in %d file(s). %s." % [outcomes.size(), ", ".join(counts)]
	_request.say(summary if outcomes else "Nothing had changed.")
	return result
