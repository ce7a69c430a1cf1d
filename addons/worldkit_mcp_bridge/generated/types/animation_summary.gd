# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's animation_summary.

const _AnimationSummary := preload("animation_summary.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


var name: String
var length: float
var track_count: int

func _init(p_name: String, p_length: float, p_track_count: int) -> void:
	name = p_name
	length = p_length
	track_count = p_track_count

static func from_json(json: Dictionary) -> _AnimationSummary:
	var record := new(json["name"], json["length"], json["track_count"])
	return record

func to_json() -> Dictionary:
	var json := {}
	json["name"] = name
	json["length"] = length
	json["track_count"] = track_count
	return json
