# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's stack_frame.

const _StackFrame := preload("stack_frame.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


var path: String
var line: int
var function: String

func _init(p_path: String, p_line: int, p_function: String) -> void:
	path = p_path
	line = p_line
	function = p_function

static func from_json(json: Dictionary) -> _StackFrame:
	var record := new(json["path"], json["line"], json["function"])
	return record

func to_json() -> Dictionary:
	var json := {}
	json["path"] = path
	json["line"] = line
	json["function"] = function
	return json
