# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's halt_report.

const _HaltReport := preload("halt_report.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _StackFrame := preload("stack_frame.gd")

enum _Reason { ERROR, PARSE_ERROR, BREAKPOINT }
const REASON_WORDS: Array[String] = ["error","parse_error","breakpoint"]

var reason: _Reason
var message: String
var path: String
var line: int
var stack: Array[_StackFrame]
var locals: Dictionary
var members: Dictionary

func _init(p_reason: _Reason, p_message: String, p_path: String, p_line: int, p_stack: Array[_StackFrame], p_locals: Dictionary, p_members: Dictionary) -> void:
	reason = p_reason
	message = p_message
	path = p_path
	line = p_line
	stack = p_stack
	locals = p_locals
	members = p_members

static func from_json(json: Dictionary) -> _HaltReport:
	var record := new(REASON_WORDS.find(json["reason"]) as _Reason, json["message"], json["path"], json["line"], _records(json["stack"], _StackFrame), json["locals"], json["members"])
	return record

func to_json() -> Dictionary:
	var json := {}
	json["reason"] = REASON_WORDS[reason]
	json["message"] = message
	json["path"] = path
	json["line"] = line
	json["stack"] = to_jsons(stack)
	json["locals"] = locals
	json["members"] = members
	return json
