@tool
extends RefCounted
## One call of godot_import_files: which files it covers, and what became of each.

const Codes := preload("../../generated/codes.gd")
const EditorListing := preload("../../editor/files/editor_listing.gd")
const _FileIndex := preload("../../editor/files/file_index.gd")
const FileRows := preload("file_rows.gd")
const FileSync := preload("../../editor/files/file_sync.gd")
const HeldVersions := preload("../../editor/files/held_versions.gd")
const _ImportFiles := preload("../../generated/tools/import_files.gd")
const ImportOptions := preload("import_options.gd")
const Imports := preload("../../editor/files/imports.gd")
const _KeptValues := preload("../../editor/scripts/kept_values.gd")
const Limits := preload("../../generated/limits.gd")
const _NamedValue := preload("../../generated/types/named_value.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const _Outcome := preload("../../generated/tools/import_files.gd")._File
const _Page := preload("../../core/page.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const Reloading := preload("reloading.gd")
const _Request := preload("../request.gd")
const SettingsFile := preload("../../editor/settings/settings_file.gd")
const _State := preload("../../generated/tools/import_files.gd")._State

const REPLY_BYTES := 8000

var _index: _FileIndex
var _scenes: _OpenScenes
var _request: _Request
## Sets of paths: all that is taken in, and the files that the client named one by one.
var _files := {}
var _named := {}
## The files and folders that the call is about.
var _places := PackedStringArray()


func _init(index: _FileIndex, scenes: _OpenScenes, request: _Request) -> void:
	_index = index
	_scenes = scenes
	_request = request


func run(args: _ImportFiles._Args, kept: _KeptValues) -> _ImportFiles._Result:
	if args.options and args.paths.is_empty():
		_request.fail(Codes.INVALID_ARGUMENT, "Options need paths. Name the assets or folders.")
		return null
	if not await FileSync.wait_for_backlog(_request) or not _collect(args.paths):
		return null
	for path: String in _files:
		kept.note_outside_change(path)
	if not await _take_in() or (args.paths.is_empty() and not await _rescan()):
		return null
	if args.options and not await _set_options(args.options):
		return null
	var reloading := Reloading.new(_index, _scenes, _request)
	if not await reloading.run(_files.keys(), not args.paths.is_empty()):
		return null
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
			_collect_changed(path)
		elif rows.is_known(path) or ProjectPaths.resolve_file(path, _request):
			_files[path] = true
			_named[path] = true
	return not _request.failed


# The files in a folder that are new, changed or gone.
func _collect_changed(folder: String) -> void:
	var known := EditorListing.files(folder)
	for path in EditorListing.listable(_index.files_in(folder)):
		var is_new := not known.erase(path)
		var is_changed := is_new or HeldVersions.may_have_changed(path)
		if is_changed or _has_new_options(path) or _scenes.is_stale(path):
			_files[path] = true
	for path: String in known:
		if not FileAccess.file_exists(path):
			_files[path] = true
	if folder == "res://" and HeldVersions.may_have_changed(SettingsFile.PATH):
		_files[SettingsFile.PATH] = true


func _has_new_options(path: String) -> bool:
	var options := path + ".import"
	return FileAccess.file_exists(options) and HeldVersions.may_have_changed(options)


func _take_in() -> bool:
	for path: String in _files:
		# The importer would write through a link.
		var options := path + ".import"
		if FileAccess.file_exists(options) and not ProjectPaths.resolve(options, _request):
			return false
		var is_retried := _named.has(path) and Imports.state(path) == Imports.FAILED
		if is_retried or _has_new_options(path):
			Imports.mark_pending(path)
	_request.report_progress(0, _files.size() + 1, "Taking in %d file(s)" % _files.size())
	return await FileSync.take_in(PackedStringArray(_files.keys()) + _places, _request)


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
