@tool
extends RefCounted
## What godot_read_resource shows of a file.

const Codes := preload("../../generated/codes.gd")
const _Cursors := preload("../../core/cursors.gd")
const _Encoder := preload("../../shared/values/encoder.gd")
const _FileIndex := preload("../../editor/files/file_index.gd")
const FileRows := preload("file_rows.gd")
const HeldVersions := preload("../../editor/files/held_versions.gd")
const Imports := preload("../../editor/files/imports.gd")
const JsonText := preload("../../core/json_text.gd")
const Limits := preload("../../generated/limits.gd")
const LoadedResources := preload("../../editor/files/loaded_resources.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const PackedData := preload("../../shared/values/packed_data.gd")
const _Page := preload("../../core/page.gd")
const PropertyList := preload("../../shared/values/property_list.gd")
const _PropertyRef := preload("../../shared/values/property_ref.gd")
const _ReadResource := preload("../../generated/tools/read_resource.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const Settings := preload("../../editor/settings/settings.gd")
const SettingsFile := preload("../../editor/settings/settings_file.gd")
const _Task := preload("../../editor/state/task.gd")
const TextFiles := preload("../../editor/files/text_files.gd")

## A larger file would take more than a frame to load.
const THREADED_BYTES := 100_000
const CONTENT_BYTES := 24_000
const SNIFFED_BYTES := 8000
const TEXT_SCOPE := "text "
const WHOLE_TEXT_SCOPE := TEXT_SCOPE + "whole "

var _path: String
var _args: _ReadResource._Args
var _cursors: _Cursors
var _task: _Task
var _result: _ReadResource._Result


func _init(path: String, args: _ReadResource._Args, cursors: _Cursors, task: _Task) -> void:
	_path = path
	_args = args
	_cursors = cursors
	_task = task
	_result = _ReadResource._Result.new(FileRows.new().row(path), false)


func read(index: _FileIndex, scenes: _OpenScenes) -> _ReadResource._Result:
	await _add_content(scenes)
	if not _task.failed and not _args.has_cursor:
		_add_import_options()
		if await index.scan_in_background(_task):
			_result.dependencies = _first(index.dependencies(_path))
			_result.dependants = _first(index.users(_path))
	_task.say("Read %s." % _path)
	return _result


func _add_content(scenes: _OpenScenes) -> void:
	var row := _result.file_row
	var has_lines := _args.has_start_line or _args.has_end_line
	var wants_text := has_lines or _cursors.scope_of(_args.cursor).begins_with(TEXT_SCOPE)
	var is_imported := row.has_import_state and row.import_state == Imports.READY
	var is_asset := is_imported and row.type != "Translation"
	var is_resource := is_asset or ResourceFormat.is_resource(_path)
	if _path == SettingsFile.PATH and not wants_text:
		await _add_settings()
	elif is_resource and row.type != "PackedScene" and not wants_text:
		await _add_properties()
	else:
		if scenes.has_unsaved_work(_path) or LoadedResources.is_edited(_path):
			_task.warn("This is the saved file. The editor holds unsaved changes to it.")
		# As Git tells it: text has no zero byte near its start.
		var file := FileAccess.open(_path, FileAccess.READ)
		if file != null and not file.get_buffer(SNIFFED_BYTES).has(0):
			_add_text()
		elif wants_text:
			_task.fail(Codes.INVALID_ARGUMENT, "%s is not text. Leave out the lines." % _path)


func _add_settings() -> void:
	if not SettingsFile.changes_on_disk(_task).is_empty():
		_task.warn("The editor lacks changes in the file; godot_import_files takes them in.")
	# There are a thousand settings, so each pass over them gets a frame.
	await _task.next_frame("the settings")
	var settings := Settings.new(_task)
	var names := settings.select(_args.properties)
	await _task.next_frame("the settings")
	_result.settings = _page_of_values(names, settings.read)


func _add_properties() -> void:
	_result.unsaved = LoadedResources.is_edited(_path)
	var resource := await _load(_result.unsaved)
	if resource == null:
		var text := "Godot cannot load %s. godot_check says why; start_line gives its text."
		_task.fail(Codes.LOAD_FAILED, text % _path)
		return
	var asked := Array(_args.properties)
	var names := asked.filter(func(name: String) -> bool: return name != "*")
	if asked.is_empty() or asked.has("*"):
		var is_asset := Imports.is_asset(_path)
		for info in PropertyList.shown(resource, asked.is_empty()):
			# What an importer stores for the engine alone is large, and nothing to edit.
			if not is_asset or info.usage & PROPERTY_USAGE_EDITOR:
				names.append(info.name)
	var encoder := _Encoder.new(null, _Encoder.BRIEF if asked.is_empty() else _Encoder.WHOLE)
	var encode := func(name: String) -> Variant:
		var property := _PropertyRef.new(resource, name, _task)
		encoder.cuts_packed = not asked.has(name)
		return null if _task.failed else encoder.encode(property.read(), property.slot)
	_result.properties = _page_of_values(names, encode)
	if encoder.has_cut:
		_task.warn(_Encoder.CUT_WARNING)
	if resource is Texture2D:
		_result.size = var_to_str(Vector2i((resource as Texture2D).get_size()))
	elif resource is AudioStream:
		_result.seconds = (resource as AudioStream).get_length()


func _page_of_values(names: Array, encode: Callable) -> Dictionary:
	var scope := "values " + _args.path
	if _args.has_cursor:
		names = _cursors.resume(_args.cursor, scope, _task).get("rest", [])
	var values := _Page.values_of(names, encode, CONTENT_BYTES)
	var rest := names.filter(func(name: String) -> bool: return not values.has(name))
	if rest:
		_result.truncated = true
		_result.cursor = _cursors.issue(scope, {"rest": rest})
	return values


# As for a script: the editor's copy if it has unsaved edits, otherwise the file.
func _load(is_edited: bool) -> Resource:
	var loaded := ResourceLoader.get_cached_ref(_path)
	# A loaded bus layout keeps the buses that its file has lost.
	if loaded != null and (is_edited or loaded is not AudioBusLayout):
		if is_edited or Imports.is_asset(_path) or not HeldVersions.may_have_changed(_path):
			return loaded
	var mode := ResourceLoader.CACHE_MODE_IGNORE
	if not ResourceLoader.exists(_path):
		return null
	if FileAccess.get_size(_path) < THREADED_BYTES:
		return ResourceLoader.load(_path, "", mode)
	ResourceLoader.load_threaded_request(_path, "", false, mode)
	while ResourceLoader.load_threaded_get_status(_path) == ResourceLoader.THREAD_LOAD_IN_PROGRESS:
		# Also once the task has failed: only fetching the result frees it.
		await _task.next_frame("the resource to load")
	return ResourceLoader.load_threaded_get(_path)


func _add_import_options() -> void:
	var config := Imports.config(_path)
	if config.has_section_key("remap", "importer"):
		_result.importer = config.get_value("remap", "importer")
		var options := Imports.options(_path)
		for name: String in options:
			if options[name] is not String:
				options[name] = _Encoder.new(null).encode(options[name])
		_result.import_options = options


func _first(paths: PackedStringArray) -> PackedStringArray:
	var items := _Page.first(paths)
	if items.size() < paths.size():
		var text := "A list of %d files is cut. godot_list_resources with uses has all dependants."
		_task.warn(text % paths.size())
	return items


# A range of lines, cut to fit the reply. Even one huge line can be read to its end.
func _add_text() -> void:
	if FileAccess.get_size(_path) > Limits.TEXT_FILE_BYTES:
		var cause := "%s is over the limit of %d bytes for text. Read it with a file tool."
		_task.fail(Codes.TOO_LARGE, cause % [_path, Limits.TEXT_FILE_BYTES])
		return
	var text := TextFiles.read(_path)
	var is_whole := _args.has_start_line or _args.has_end_line or not ResourceFormat.is_text(_path)
	if _args.has_cursor:
		is_whole = _cursors.scope_of(_args.cursor).begins_with(WHOLE_TEXT_SCOPE)
	if not is_whole:
		text = PackedData.cut_from(text)
	_result.line_count = text.count("\n") + int(not text.is_empty() and not text.ends_with("\n"))
	# A cursor is stale once the text has changed.
	var scope := "%s%d %s" % [WHOLE_TEXT_SCOPE if is_whole else TEXT_SCOPE, text.hash(), _path]
	var span := _span(text, _result.line_count, scope)
	if _task.failed:
		return
	var start: int = span.start
	var end: int = span.end
	_result.text = _fitting(text.substr(start, mini(end - start, CONTENT_BYTES)), end - start)
	if not is_whole and _result.text.contains(_Encoder.CUT + "Packed"):
		_task.warn("Packed data is cut. With start_line, the text is given as it is.")
	_result.start_line = text.left(start).count("\n") + 1
	_result.end_line = _result.start_line + _result.text.trim_suffix("\n").count("\n")
	_result.unsaved = TextFiles.has_unsaved_edits(_path)
	var reached := start + _result.text.length()
	_result.truncated = reached < end
	if _result.truncated:
		_result.cursor = _cursors.issue(scope, {"start": reached, "end": end})


# The characters of the lines asked for, as the state of a cursor.
func _span(text: String, lines: int, scope: String) -> Dictionary:
	if _args.has_cursor:
		return _cursors.resume(_args.cursor, scope, _task)
	var first := _args.start_line if _args.has_start_line else 1
	var last := _args.end_line if _args.has_end_line else maxi(lines, 1)
	if first > mini(last, maxi(lines, 1)):
		var cause := "The file has %d lines, and the range holds none. Give one inside it."
		_task.fail(Codes.INVALID_ARGUMENT, cause % lines)
		return {}
	var end := text.length() if last >= lines else _start_of(text, last + 1)
	return {"start": _start_of(text, first), "end": end}


static func _start_of(text: String, line: int) -> int:
	var at := 0
	for _passed in line - 1:
		at = text.find("\n", at) + 1
	return at


static func _fitting(piece: String, wanted: int) -> String:
	while JsonText.byte_size(piece) > CONTENT_BYTES:
		piece = piece.left(int(piece.length() * 0.9 * CONTENT_BYTES / JsonText.byte_size(piece)))
	if piece.length() < wanted and piece.contains("\n"):
		return piece.left(piece.rfind("\n") + 1)
	return piece
