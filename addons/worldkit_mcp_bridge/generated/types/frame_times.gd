# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's frame_times.

const _FrameTimes := preload("frame_times.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


var mean: float
var max: float
var p50: float:
	set(given):
		p50 = given
		has_p50 = true
var has_p50 := false
var p95: float:
	set(given):
		p95 = given
		has_p95 = true
var has_p95 := false
var p99: float:
	set(given):
		p99 = given
		has_p99 = true
var has_p99 := false

func _init(p_mean: float, p_max: float) -> void:
	mean = p_mean
	max = p_max

static func from_json(json: Dictionary) -> _FrameTimes:
	var record := new(json["mean"], json["max"])
	if json.has("p50"):
		record.p50 = json["p50"]
	if json.has("p95"):
		record.p95 = json["p95"]
	if json.has("p99"):
		record.p99 = json["p99"]
	return record

func to_json() -> Dictionary:
	var json := {}
	json["mean"] = mean
	json["max"] = max
	if has_p50:
		json["p50"] = p50
	if has_p95:
		json["p95"] = p95
	if has_p99:
		json["p99"] = p99
	return json
