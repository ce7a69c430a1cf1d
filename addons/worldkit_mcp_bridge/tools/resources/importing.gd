@tool
extends RefCounted
## One call of godot_import_files: which files it covers, and what became of each.

const ChangedFiles := preload("changed_files.gd")
const Codes := preload("../../generated/codes.gd")
const EditorListing := preload("../../editor/files/editor_listing.gd")
const FileIntake := preload("../../editor/files/file_intake.gd")
const FileRows := preload("file_rows.gd")
const ImportOptions := preload("import_options.gd")
const Imports := preload("../../editor/files/imports.gd")
const _Outcomes := preload("outcomes.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const Reloading := preload("reloading.gd")
const _Request := preload("../request.gd")

var _request: _Request
var _outcomes := _Outcomes.new()
## Sets of paths: all that is taken in, and the files that the client named one by one.
var _files := {}
var _named := {}
## Where the assets are that get the options.
var _places := PackedStringArray()


func _init(request: _Request) -> void:
	_request = request


func run() -> void:
	var options := _request.list("options")
	if options and _request.list("paths").is_empty():
		_request.fail(Codes.INVALID_ARGUMENT, "Options need paths. Name the assets or folders.")
	elif await FileIntake.settle(_request) and _collect() and await _take_in():
		if options.is_empty() or await _set_options(options):
			var paths := PackedStringArray(_files.keys())
			if await Reloading.new(_outcomes, _request).run(paths):
				_outcomes.answer(PackedStringArray(_named.keys()), _request)


func _collect() -> bool:
	var rows := FileRows.new()
	for given: String in _request.args.get("paths", []) if _request.list("paths") else ["res://"]:
		var path := ProjectPaths.resolve(given, _request)
		if _request.failed:
			return false
		path = path.trim_suffix(".import")
		_places.append(path)
		if DirAccess.dir_exists_absolute(path) or EditorListing.files(path):
			for file in ChangedFiles.within(path, _request):
				_files[file] = true
		elif rows.is_known(path) or ProjectPaths.resolve_file(path, _request):
			_files[path] = true
			_named[path] = true
	return not _request.failed


func _take_in() -> bool:
	for path: String in _files:
		# The importer would write through a link.
		if FileAccess.file_exists(path + ".import"):
			if ProjectPaths.resolve(path + ".import", _request).is_empty():
				return false
		var is_retried := _named.has(path) and Imports.state(path) == Imports.FAILED
		if is_retried or ChangedFiles.has_new_options(path):
			Imports.mark_pending(path)
	_request.report_progress(0, _files.size() + 1, "Taking in %d file(s)" % _files.size())
	if not await FileIntake.take_in(PackedStringArray(_files.keys()) + _places, _request):
		return false
	if not _request.list("paths").is_empty():
		return true
	# An asset may have been replaced by an older file, or need importing anew for a setting.
	var files := EditorInterface.get_resource_filesystem()
	files.resources_reimported.connect(_on_reimported)
	var is_done := await FileIntake.rescan(_request)
	files.resources_reimported.disconnect(_on_reimported)
	return is_done


func _set_options(options: Array) -> bool:
	var assets := {}
	for place in _places:
		for path in FileIntake.listed(_request.editor.files.files_in(place)):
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
