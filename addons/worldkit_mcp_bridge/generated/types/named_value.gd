# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's named_value.

const _NamedValue := preload("named_value.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


var name: String
var value: Variant

func _init(p_name: String, p_value: Variant) -> void:
	name = p_name
	value = p_value

static func from_json(json: Dictionary) -> _NamedValue:
	var record := new(json["name"], json["value"])
	return record

func to_json() -> Dictionary:
	var json := {}
	json["name"] = name
	json["value"] = value
	return json
