# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's episode.

const _Episode := preload("episode.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _StepInput := preload("step_input.gd")

var inputs: Array[_StepInput]
var frames: int
## States are noted from this frame on. Negative: not at all.
var sample_from: int
## Its play is followed by rests, after each of which the nodes are counted.
var is_soak: bool
## A soak plays again before each rest.
var repeats: bool

func _init(p_inputs: Array[_StepInput], p_frames: int, p_sample_from: int, p_is_soak: bool, p_repeats: bool) -> void:
	inputs = p_inputs
	frames = p_frames
	sample_from = p_sample_from
	is_soak = p_is_soak
	repeats = p_repeats

static func from_json(json: Dictionary) -> _Episode:
	var record := new(_records(json["inputs"], _StepInput), json["frames"], json["sample_from"], json["is_soak"], json["repeats"])
	return record

func to_json() -> Dictionary:
	var json := {}
	json["inputs"] = to_jsons(inputs)
	json["frames"] = frames
	json["sample_from"] = sample_from
	json["is_soak"] = is_soak
	json["repeats"] = repeats
	return json
