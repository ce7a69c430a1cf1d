# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's animation_track.

const _AnimationTrack := preload("animation_track.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _AnimationKey := preload("animation_key.gd")

enum _Type { VALUE, POSITION_3D, ROTATION_3D, SCALE_3D, BLEND_SHAPE, METHOD, BEZIER, AUDIO, ANIMATION }
const TYPE_WORDS: Array[String] = ["value","position_3d","rotation_3d","scale_3d","blend_shape","method","bezier","audio","animation"]

enum _Interpolation { LINEAR, NEAREST, CUBIC, LINEAR_ANGLE, CUBIC_ANGLE }
const INTERPOLATION_WORDS: Array[String] = ["linear","nearest","cubic","linear_angle","cubic_angle"]

enum _Update { AUTO, CONTINUOUS, DISCRETE, CAPTURE }
const UPDATE_WORDS: Array[String] = ["auto","continuous","discrete","capture"]

var type: _Type = _Type.VALUE:
	set(given):
		type = given
		has_type = true
var has_type := false
## From the scene root: "Player/Sprite:frame", "Door", "Rig/Skeleton3D:bone".
var path: String
var keys: Array[_AnimationKey]
var interpolation: _Interpolation = _Interpolation.LINEAR:
	set(given):
		interpolation = given
		has_interpolation = true
var has_interpolation := false
var update: _Update = _Update.AUTO:
	set(given):
		update = given
		has_update = true
var has_update := false
var clamp_loop: bool:
	set(given):
		clamp_loop = given
		has_clamp_loop = true
var has_clamp_loop := false
var disabled: bool:
	set(given):
		disabled = given
		has_disabled = true
var has_disabled := false

func _init(p_path: String, p_keys: Array[_AnimationKey]) -> void:
	path = p_path
	keys = p_keys

static func from_json(json: Dictionary) -> _AnimationTrack:
	var record := new(json["path"], _records(json["keys"], _AnimationKey))
	if json.has("type"):
		record.type = TYPE_WORDS.find(json["type"]) as _Type
	if json.has("interpolation"):
		record.interpolation = INTERPOLATION_WORDS.find(json["interpolation"]) as _Interpolation
	if json.has("update"):
		record.update = UPDATE_WORDS.find(json["update"]) as _Update
	if json.has("clamp_loop"):
		record.clamp_loop = json["clamp_loop"]
	if json.has("disabled"):
		record.disabled = json["disabled"]
	return record

func to_json() -> Dictionary:
	var json := {}
	if has_type:
		json["type"] = TYPE_WORDS[type]
	json["path"] = path
	json["keys"] = to_jsons(keys)
	if has_interpolation:
		json["interpolation"] = INTERPOLATION_WORDS[interpolation]
	if has_update:
		json["update"] = UPDATE_WORDS[update]
	if has_clamp_loop:
		json["clamp_loop"] = clamp_loop
	if has_disabled:
		json["disabled"] = disabled
	return json
