# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's sheet_layout.

const _SheetLayout := preload("sheet_layout.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


var texture_path: String
## Pixels before the first column and row.
var margins: PackedInt64Array:
	set(given):
		margins = given
		has_margins = true
var has_margins := false
## Pixels between columns and rows.
var separation: PackedInt64Array:
	set(given):
		separation = given
		has_separation = true
var has_separation := false

func _init(p_texture_path: String) -> void:
	texture_path = p_texture_path

static func from_json(json: Dictionary) -> _SheetLayout:
	var record := new(json["texture_path"])
	if json.has("margins"):
		record.margins = json["margins"]
	if json.has("separation"):
		record.separation = json["separation"]
	return record

func to_json() -> Dictionary:
	var json := {}
	json["texture_path"] = texture_path
	if has_margins or not margins.is_empty():
		json["margins"] = Array(margins)
	if has_separation or not separation.is_empty():
		json["separation"] = Array(separation)
	return json
