# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's frame_sheet.

const _FrameSheet := preload("frame_sheet.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


## A sheet. An animation takes what it leaves out from the call.
var texture_path: String:
	set(given):
		texture_path = given
		has_texture_path = true
var has_texture_path := false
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
var frame_size: PackedInt64Array:
	set(given):
		frame_size = given
		has_frame_size = true
var has_frame_size := false

static func from_json(json: Dictionary) -> _FrameSheet:
	var record := new()
	if json.has("texture_path"):
		record.texture_path = json["texture_path"]
	if json.has("margins"):
		record.margins = json["margins"]
	if json.has("separation"):
		record.separation = json["separation"]
	if json.has("frame_size"):
		record.frame_size = json["frame_size"]
	return record

func to_json() -> Dictionary:
	var json := {}
	if has_texture_path:
		json["texture_path"] = texture_path
	if has_margins or not margins.is_empty():
		json["margins"] = Array(margins)
	if has_separation or not separation.is_empty():
		json["separation"] = Array(separation)
	if has_frame_size or not frame_size.is_empty():
		json["frame_size"] = Array(frame_size)
	return json
