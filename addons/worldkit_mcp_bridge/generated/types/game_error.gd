# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's game_error.

const _GameError := preload("game_error.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


var message: String
var path: String
var line: int
var count: int

func _init(p_message: String, p_path: String, p_line: int, p_count: int) -> void:
	message = p_message
	path = p_path
	line = p_line
	count = p_count

static func from_json(json: Dictionary) -> _GameError:
	var record := new(json["message"], json["path"], json["line"], json["count"])
	return record

func to_json() -> Dictionary:
	var json := {}
	json["message"] = message
	json["path"] = path
	json["line"] = line
	json["count"] = count
	return json
