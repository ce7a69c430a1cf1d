# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's function_time.

const _FunctionTime := preload("function_time.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


var path: String
var line: int
var function: String
var self_ms: float
## With the functions that it calls.
var total_ms: float
var calls: int

func _init(p_path: String, p_line: int, p_function: String, p_self_ms: float, p_total_ms: float, p_calls: int) -> void:
	path = p_path
	line = p_line
	function = p_function
	self_ms = p_self_ms
	total_ms = p_total_ms
	calls = p_calls

static func from_json(json: Dictionary) -> _FunctionTime:
	var record := new(json["path"], json["line"], json["function"], json["self_ms"], json["total_ms"], json["calls"])
	return record

func to_json() -> Dictionary:
	var json := {}
	json["path"] = path
	json["line"] = line
	json["function"] = function
	json["self_ms"] = self_ms
	json["total_ms"] = total_ms
	json["calls"] = calls
	return json
