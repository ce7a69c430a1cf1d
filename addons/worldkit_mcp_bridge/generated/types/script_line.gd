# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's script_line.

const _ScriptLine := preload("script_line.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


var path: String
var line: int

func _init(p_path: String, p_line: int) -> void:
	path = p_path
	line = p_line

static func from_json(json: Dictionary) -> _ScriptLine:
	var record := new(json["path"], json["line"])
	return record

func to_json() -> Dictionary:
	var json := {}
	json["path"] = path
	json["line"] = line
	return json
