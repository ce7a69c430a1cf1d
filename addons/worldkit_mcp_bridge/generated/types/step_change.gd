# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's step_change.

const _StepChange := preload("step_change.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


var node_path: String
var property: String
## As text.
var value: Variant

func _init(p_node_path: String, p_property: String, p_value: Variant) -> void:
	node_path = p_node_path
	property = p_property
	value = p_value

static func from_json(json: Dictionary) -> _StepChange:
	var record := new(json["node_path"], json["property"], json["value"])
	return record

func to_json() -> Dictionary:
	var json := {}
	json["node_path"] = node_path
	json["property"] = property
	json["value"] = value
	return json
