# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's frame_times.

const _FrameTimes := preload("frame_times.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


var mean: float
var max: float

func _init(p_mean: float, p_max: float) -> void:
	mean = p_mean
	max = p_max

static func from_json(json: Dictionary) -> _FrameTimes:
	var record := new(json["mean"], json["max"])
	return record

func to_json() -> Dictionary:
	var json := {}
	json["mean"] = mean
	json["max"] = max
	return json
