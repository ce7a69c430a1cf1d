# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's animation_key.

const _AnimationKey := preload("animation_key.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


var time: float
var value: Variant
## Towards the next key: in, out, in_out, out_in, hold or an exponent.
var easing: Variant:
	set(given):
		easing = given
		has_easing = true
var has_easing := false

func _init(p_time: float, p_value: Variant) -> void:
	time = p_time
	value = p_value

static func from_json(json: Dictionary) -> _AnimationKey:
	var record := new(json["time"], json["value"])
	if json.has("easing"):
		record.easing = json["easing"]
	return record

func to_json() -> Dictionary:
	var json := {}
	json["time"] = time
	json["value"] = value
	if has_easing:
		json["easing"] = easing
	return json
