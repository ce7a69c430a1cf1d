# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's picture_camera.

const _PictureCamera := preload("picture_camera.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


var position: PackedFloat64Array:
	set(given):
		position = given
		has_position = true
var has_position := false
var look_at: PackedFloat64Array:
	set(given):
		look_at = given
		has_look_at = true
var has_look_at := false
var fov: float:
	set(given):
		fov = given
		has_fov = true
var has_fov := false

static func from_json(json: Dictionary) -> _PictureCamera:
	var record := new()
	if json.has("position"):
		record.position = json["position"]
	if json.has("look_at"):
		record.look_at = json["look_at"]
	if json.has("fov"):
		record.fov = json["fov"]
	return record

func to_json() -> Dictionary:
	var json := {}
	if has_position or not position.is_empty():
		json["position"] = Array(position)
	if has_look_at or not look_at.is_empty():
		json["look_at"] = Array(look_at)
	if has_fov:
		json["fov"] = fov
	return json
