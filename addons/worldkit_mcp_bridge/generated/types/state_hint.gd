# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's state_hint.

const _StateHint := preload("state_hint.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


var node_path: String
var property: String
var step: float:
	set(given):
		step = given
		has_step = true
var has_step := false

func _init(p_node_path: String, p_property: String) -> void:
	node_path = p_node_path
	property = p_property

static func from_json(json: Dictionary) -> _StateHint:
	var record := new(json["node_path"], json["property"])
	if json.has("step"):
		record.step = json["step"]
	return record

func to_json() -> Dictionary:
	var json := {}
	json["node_path"] = node_path
	json["property"] = property
	if has_step:
		json["step"] = step
	return json
