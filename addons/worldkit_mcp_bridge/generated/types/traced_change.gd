# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's traced_change.

const _TracedChange := preload("traced_change.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _StackFrame := preload("stack_frame.gd")

var frame: int
var value: Variant
## With `trace`: the line that did it, and its callers.
var stack: Array[_StackFrame]:
	set(given):
		stack = given
		has_stack = true
var has_stack := false
## With `trace`: what did it, where that is not just a line.
var cause: String:
	set(given):
		cause = given
		has_cause = true
var has_cause := false
## If false, `cause` says what is in doubt.
var certain: bool

func _init(p_frame: int, p_value: Variant, p_certain: bool) -> void:
	frame = p_frame
	value = p_value
	certain = p_certain

static func from_json(json: Dictionary) -> _TracedChange:
	var record := new(json["frame"], json["value"], json["certain"])
	if json.has("stack"):
		record.stack = _records(json["stack"], _StackFrame)
	if json.has("cause"):
		record.cause = json["cause"]
	return record

func to_json() -> Dictionary:
	var json := {}
	json["frame"] = frame
	json["value"] = value
	if has_stack or not stack.is_empty():
		json["stack"] = to_jsons(stack)
	if has_cause:
		json["cause"] = cause
	json["certain"] = certain
	return json
