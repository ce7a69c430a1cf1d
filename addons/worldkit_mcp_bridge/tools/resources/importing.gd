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
const _NamedValue := preload("../../generated/types/named_value.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const Reloading := preload("reloading.gd")
const _Request := preload("../request.gd")
const SettingsFile := preload("../../editor/settings/settings_file.gd")

var _given: PackedStringArray
var _index: _FileIndex
var _scenes: _OpenScenes
var _request: _Request
## Sets of paths: all that is taken in, and the files that the client named one by one.
var _files := {}
var _named := {}
## The files and folders that the call is about.
var _places := PackedStringArray()


## No [param paths] means the whole project.
func _init(
	paths: PackedStringArray, index: _FileIndex, scenes: _OpenScenes, request: _Request
) -> void:
	_given = paths
	_index = index
	_scenes = scenes
	_request = request


func run(options: Array[_NamedValue]) -> _ImportFiles._Result:
	if options and _given.is_empty():
		_request.fail(Codes.INVALID_ARGUMENT, "Options need paths. Name the assets or folders.")
		return null
	if not (await FileSync.wait_for_backlog(_request) and _collect() and await _take_in()):
		return null
	if options and not await _set_options(options):
		return null
	var reloading := Reloading.new(_index, _scenes, _request)
	if not await reloading.run(PackedStringArray(_files.keys()), not _given.is_empty()):
		return null
	return reloading.outcomes.to_result(_named, _request)


func _collect() -> bool:
	var rows := FileRows.new()
	for given in _given if _given else PackedStringArray(["res://"]):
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
		if FileAccess.file_exists(path + ".import"):
			if ProjectPaths.resolve(path + ".import", _request).is_empty():
				return false
		var is_retried := _named.has(path) and Imports.state(path) == Imports.FAILED
		if is_retried or _has_new_options(path):
			Imports.mark_pending(path)
	_request.report_progress(0, _files.size() + 1, "Taking in %d file(s)" % _files.size())
	if not await FileSync.take_in(PackedStringArray(_files.keys()) + _places, _request):
		return false
	if _given:
		return true
	# An asset may have been replaced by an older file, or need importing anew for a setting.
	var files := EditorInterface.get_resource_filesystem()
	files.resources_reimported.connect(_on_reimported)
	var is_done := await FileSync.rescan(_request)
	files.resources_reimported.disconnect(_on_reimported)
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


func _on_reimported(paths: PackedStringArray) -> void:
	for path in paths:
		_files[path] = true
