# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_stop.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")



class _Args extends "../types/record.gd":

	static func from_json(_json: Dictionary) -> _Args:
		var record := new()
		return record

	func to_json() -> Dictionary:
		var json := {}
		return json


class _Error extends "../types/record.gd":
	var message: String
	var path: String
	var line: int
	var count: int

	func _init(p_message: String, p_path: String, p_line: int, p_count: int) -> void:
		message = p_message
		path = p_path
		line = p_line
		count = p_count

	static func from_json(json: Dictionary) -> _Error:
		var record := new(json["message"], json["path"], json["line"], json["count"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["message"] = message
		json["path"] = path
		json["line"] = line
		json["count"] = count
		return json


class _Result extends "../types/record.gd":
	var was_running: bool
	## Errors that the game logged since the last report.
	var errors: Array[_Error]

	func _init(p_was_running: bool, p_errors: Array[_Error]) -> void:
		was_running = p_was_running
		errors = p_errors

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["was_running"], _records(json["errors"], _Error))
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["was_running"] = was_running
		json["errors"] = _jsons(errors)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{}}
