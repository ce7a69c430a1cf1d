# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's picture_panel.

const _PicturePanel := preload("picture_panel.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


var caption: String
var rect: PackedInt64Array

func _init(p_caption: String, p_rect: PackedInt64Array) -> void:
	caption = p_caption
	rect = p_rect

static func from_json(json: Dictionary) -> _PicturePanel:
	var record := new(json["caption"], json["rect"])
	return record

func to_json() -> Dictionary:
	var json := {}
	json["caption"] = caption
	json["rect"] = Array(rect)
	return json
