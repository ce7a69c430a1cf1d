# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_import_files.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _NamedValue := preload("../types/named_value.gd")

enum _State { FAILED, CONFLICT, RELOADED, READY, SKIPPED, REMOVED }
const STATE_WORDS: Array[String] = ["failed","conflict","reloaded","ready","skipped","removed"]


class _Args extends "../types/record.gd":
	## Files or folders; by default all that changed.
	var paths: PackedStringArray:
		set(given):
			paths = given
			has_paths = true
	var has_paths := false
	## Import options for the assets in paths, such as "mipmaps/generate" or "importer".
	var options: Array[_NamedValue]:
		set(given):
			options = given
			has_options = true
	var has_options := false

	static func from_json(json: Dictionary) -> _Args:
		var record := new()
		if json.has("paths"):
			record.paths = json["paths"]
		if json.has("options"):
			record.options = _records(json["options"], _NamedValue)
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_paths or not paths.is_empty():
			json["paths"] = Array(paths)
		if has_options or not options.is_empty():
			json["options"] = to_jsons(options)
		return json


class _File extends "../types/record.gd":
	var path: String
	var state: _State
	var message: String:
		set(given):
			message = given
			has_message = true
	var has_message := false

	func _init(p_path: String, p_state: _State) -> void:
		path = p_path
		state = p_state

	static func from_json(json: Dictionary) -> _File:
		var record := new(json["path"], STATE_WORDS.find(json["state"]) as _State)
		if json.has("message"):
			record.message = json["message"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["state"] = STATE_WORDS[state]
		if has_message:
			json["message"] = message
		return json


class _Result extends "../types/record.gd":
	## Failures and conflicts come first.
	var files: Array[_File]
	var file_count: int
	var truncated: bool

	func _init(p_files: Array[_File], p_file_count: int, p_truncated: bool) -> void:
		files = p_files
		file_count = p_file_count
		truncated = p_truncated

	static func from_json(json: Dictionary) -> _Result:
		var record := new(_records(json["files"], _File), json["file_count"], json["truncated"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["files"] = to_jsons(files)
		json["file_count"] = file_count
		json["truncated"] = truncated
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"paths":{"kind":"array","max":1024,"items":{"kind":"string","max":4096,"format":"file_path"}},"options":{"kind":"array","max":1024,"items":{"kind":"object","fields":{"name":{"required":true,"kind":"string","min":1,"max":4096},"value":{"required":true,"kind":"value"}}}}}}
