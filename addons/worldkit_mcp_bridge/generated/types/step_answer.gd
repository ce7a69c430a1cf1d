# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's step_answer.

const _StepAnswer := preload("step_answer.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


var message: String
var data: Dictionary

func _init(p_message: String, p_data: Dictionary) -> void:
	message = p_message
	data = p_data

static func from_json(json: Dictionary) -> _StepAnswer:
	var record := new(json["message"], json["data"])
	return record

func to_json() -> Dictionary:
	var json := {}
	json["message"] = message
	json["data"] = data
	return json
