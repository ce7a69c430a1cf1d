# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's log_entry.

const _LogEntry := preload("log_entry.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Enums := preload("enums.gd")

var severity: _Enums._Severity
var message: String
var path: String:
	set(given):
		path = given
		has_path = true
var has_path := false
var line: int:
	set(given):
		line = given
		has_line = true
var has_line := false
## The calls that led there, innermost first.
var stack: PackedStringArray:
	set(given):
		stack = given
		has_stack = true
var has_stack := false
## How often it was logged, if more than once.
var count: int:
	set(given):
		count = given
		has_count = true
var has_count := false
## The message was cut from this many characters.
var full_length: int:
	set(given):
		full_length = given
		has_full_length = true
var has_full_length := false

func _init(p_severity: _Enums._Severity, p_message: String) -> void:
	severity = p_severity
	message = p_message

static func from_json(json: Dictionary) -> _LogEntry:
	var record := new(_Enums.SEVERITY_WORDS.find(json["severity"]) as _Enums._Severity, json["message"])
	if json.has("path"):
		record.path = json["path"]
	if json.has("line"):
		record.line = json["line"]
	if json.has("stack"):
		record.stack = json["stack"]
	if json.has("count"):
		record.count = json["count"]
	if json.has("full_length"):
		record.full_length = json["full_length"]
	return record

func to_json() -> Dictionary:
	var json := {}
	json["severity"] = _Enums.SEVERITY_WORDS[severity]
	json["message"] = message
	if has_path:
		json["path"] = path
	if has_line:
		json["line"] = line
	if has_stack or not stack.is_empty():
		json["stack"] = Array(stack)
	if has_count:
		json["count"] = count
	if has_full_length:
		json["full_length"] = full_length
	return json
