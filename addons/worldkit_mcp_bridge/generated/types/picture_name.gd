# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's picture_name.

const _PictureName := preload("picture_name.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


var path: String
var position: PackedInt64Array

func _init(p_path: String, p_position: PackedInt64Array) -> void:
	path = p_path
	position = p_position

static func from_json(json: Dictionary) -> _PictureName:
	var record := new(json["path"], json["position"])
	return record

func to_json() -> Dictionary:
	var json := {}
	json["path"] = path
	json["position"] = Array(position)
	return json
