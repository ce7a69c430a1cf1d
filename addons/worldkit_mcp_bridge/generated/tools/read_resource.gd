# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_read_resource.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _FileRow := preload("../types/file_row.gd")


class _Args extends "../types/record.gd":
	var path: String
	## Read these too, in the same call.
	var more_paths: PackedStringArray:
		set(given):
			more_paths = given
			has_more_paths = true
	var has_more_paths := false
	## From 1. Gives text, also of a .tres.
	var start_line: int:
		set(given):
			start_line = given
			has_start_line = true
	var has_start_line := false
	var end_line: int:
		set(given):
			end_line = given
			has_end_line = true
	var has_end_line := false
	## Property or setting names, a section such as "display/window", or "*" for all.
	var properties: PackedStringArray:
		set(given):
			properties = given
			has_properties = true
	var has_properties := false
	## From the previous page.
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false

	func _init(p_path: String) -> void:
		path = p_path

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["path"])
		if json.has("more_paths"):
			record.more_paths = json["more_paths"]
		if json.has("start_line"):
			record.start_line = json["start_line"]
		if json.has("end_line"):
			record.end_line = json["end_line"]
		if json.has("properties"):
			record.properties = json["properties"]
		if json.has("cursor"):
			record.cursor = json["cursor"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		if has_more_paths or not more_paths.is_empty():
			json["more_paths"] = Array(more_paths)
		if has_start_line:
			json["start_line"] = start_line
		if has_end_line:
			json["end_line"] = end_line
		if has_properties or not properties.is_empty():
			json["properties"] = Array(properties)
		if has_cursor:
			json["cursor"] = cursor
		return json


class _Unread extends "../types/record.gd":
	var path: String
	var reason: String

	func _init(p_path: String, p_reason: String) -> void:
		path = p_path
		reason = p_reason

	static func from_json(json: Dictionary) -> _Unread:
		var record := new(json["path"], json["reason"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["reason"] = reason
		return json


class _Result extends "../types/record.gd":
	var file_row: _FileRow
	## With LF line ends and no BOM.
	var text: String:
		set(given):
			text = given
			has_text = true
	var has_text := false
	var start_line: int:
		set(given):
			start_line = given
			has_start_line = true
	var has_start_line := false
	var end_line: int:
		set(given):
			end_line = given
			has_end_line = true
	var has_end_line := false
	## Of the whole file.
	var line_count: int:
		set(given):
			line_count = given
			has_line_count = true
	var has_line_count := false
	## What is shown has edits that the file lacks.
	var unsaved: bool:
		set(given):
			unsaved = given
			has_unsaved = true
	var has_unsaved := false
	## By default, those that differ from the default.
	var properties: Dictionary:
		set(given):
			properties = given
			has_properties = true
	var has_properties := false
	var settings: Dictionary:
		set(given):
			settings = given
			has_settings = true
	var has_settings := false
	## Of a texture, in pixels.
	var size: String:
		set(given):
			size = given
			has_size = true
	var has_size := false
	## The length of a sound.
	var seconds: float:
		set(given):
			seconds = given
			has_seconds = true
	var has_seconds := false
	## A result like this one for each of `more_paths`.
	var more: Array:
		set(given):
			more = given
			has_more = true
	var has_more := false
	## Those of `more_paths` that failed, or did not fit.
	var unread: Array[_Unread]:
		set(given):
			unread = given
			has_unread = true
	var has_unread := false
	var importer: String:
		set(given):
			importer = given
			has_importer = true
	var has_importer := false
	var import_options: Dictionary:
		set(given):
			import_options = given
			has_import_options = true
	var has_import_options := false
	var dependencies: PackedStringArray:
		set(given):
			dependencies = given
			has_dependencies = true
	var has_dependencies := false
	var dependants: PackedStringArray:
		set(given):
			dependants = given
			has_dependants = true
	var has_dependants := false
	var truncated: bool
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false

	func _init(p_file_row: _FileRow, p_truncated: bool) -> void:
		file_row = p_file_row
		truncated = p_truncated

	static func from_json(json: Dictionary) -> _Result:
		var record := new(_FileRow.from_json(json), json["truncated"])
		if json.has("text"):
			record.text = json["text"]
		if json.has("start_line"):
			record.start_line = json["start_line"]
		if json.has("end_line"):
			record.end_line = json["end_line"]
		if json.has("line_count"):
			record.line_count = json["line_count"]
		if json.has("unsaved"):
			record.unsaved = json["unsaved"]
		if json.has("properties"):
			record.properties = json["properties"]
		if json.has("settings"):
			record.settings = json["settings"]
		if json.has("size"):
			record.size = json["size"]
		if json.has("seconds"):
			record.seconds = json["seconds"]
		if json.has("more"):
			record.more = json["more"]
		if json.has("unread"):
			record.unread = _records(json["unread"], _Unread)
		if json.has("importer"):
			record.importer = json["importer"]
		if json.has("import_options"):
			record.import_options = json["import_options"]
		if json.has("dependencies"):
			record.dependencies = json["dependencies"]
		if json.has("dependants"):
			record.dependants = json["dependants"]
		if json.has("cursor"):
			record.cursor = json["cursor"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json.merge(file_row.to_json())
		if has_text:
			json["text"] = text
		if has_start_line:
			json["start_line"] = start_line
		if has_end_line:
			json["end_line"] = end_line
		if has_line_count:
			json["line_count"] = line_count
		if has_unsaved:
			json["unsaved"] = unsaved
		if has_properties or not properties.is_empty():
			json["properties"] = properties
		if has_settings or not settings.is_empty():
			json["settings"] = settings
		if has_size:
			json["size"] = size
		if has_seconds:
			json["seconds"] = seconds
		if has_more or not more.is_empty():
			json["more"] = more
		if has_unread or not unread.is_empty():
			json["unread"] = to_jsons(unread)
		if has_importer:
			json["importer"] = importer
		if has_import_options or not import_options.is_empty():
			json["import_options"] = import_options
		if has_dependencies or not dependencies.is_empty():
			json["dependencies"] = Array(dependencies)
		if has_dependants or not dependants.is_empty():
			json["dependants"] = Array(dependants)
		json["truncated"] = truncated
		if has_cursor:
			json["cursor"] = cursor
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"path":{"required":true,"kind":"string","max":4096,"format":"file_path"},"more_paths":{"kind":"array","max":32,"items":{"kind":"string","max":4096,"format":"file_path"}},"start_line":{"kind":"integer","min":1},"end_line":{"kind":"integer","min":1},"properties":{"kind":"array","max":256,"items":{"kind":"string","min":1,"max":4096}},"cursor":{"kind":"string","min":1,"max":4096}}}
