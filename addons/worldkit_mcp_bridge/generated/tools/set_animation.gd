# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_set_animation.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _AnimationSpec := preload("../types/animation_spec.gd")


class _Args extends "../types/record.gd":
	var node_path: String
	var animation_spec: _AnimationSpec
	var skip_reset: bool:
		set(given):
			skip_reset = given
			has_skip_reset = true
	var has_skip_reset := false
	## Delete the animation instead.
	var remove: bool:
		set(given):
			remove = given
			has_remove = true
	var has_remove := false
	## context.scene_token
	var expected_scene_token: String

	func _init(p_node_path: String, p_animation_spec: _AnimationSpec, p_expected_scene_token: String) -> void:
		node_path = p_node_path
		animation_spec = p_animation_spec
		expected_scene_token = p_expected_scene_token

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["node_path"], _AnimationSpec.from_json(json), json["expected_scene_token"])
		if json.has("skip_reset"):
			record.skip_reset = json["skip_reset"]
		if json.has("remove"):
			record.remove = json["remove"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["node_path"] = node_path
		json.merge(animation_spec.to_json())
		if has_skip_reset:
			json["skip_reset"] = skip_reset
		if has_remove:
			json["remove"] = remove
		json["expected_scene_token"] = expected_scene_token
		return json


class _Result extends "../types/record.gd":
	var path: String
	var name: String
	var length: float:
		set(given):
			length = given
			has_length = true
	var has_length := false
	## The first tracks that were added to RESET.
	var reset_paths: PackedStringArray:
		set(given):
			reset_paths = given
			has_reset_paths = true
	var has_reset_paths := false

	func _init(p_path: String, p_name: String) -> void:
		path = p_path
		name = p_name

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["path"], json["name"])
		if json.has("length"):
			record.length = json["length"]
		if json.has("reset_paths"):
			record.reset_paths = json["reset_paths"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["name"] = name
		if has_length:
			json["length"] = length
		if has_reset_paths or not reset_paths.is_empty():
			json["reset_paths"] = Array(reset_paths)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"name":{"required":true,"kind":"string","min":1,"max":4096},"tracks":{"kind":"array","max":1024,"items":{"kind":"object","fields":{"type":{"default":"value","kind":"enum","values":["value","position_3d","rotation_3d","scale_3d","blend_shape","method","bezier","audio","animation"]},"path":{"required":true,"kind":"string","min":1,"max":4096},"keys":{"required":true,"kind":"array","max":20000,"items":{"kind":"object","fields":{"time":{"required":true,"kind":"number","min":0},"value":{"required":true,"kind":"value"},"easing":{"kind":"value"}}}},"interpolation":{"kind":"enum","values":["linear","nearest","cubic","linear_angle","cubic_angle"]},"update":{"kind":"enum","values":["auto","continuous","discrete","capture"]},"clamp_loop":{"kind":"boolean"},"disabled":{"kind":"boolean"}}}},"length":{"kind":"number","min":0},"step":{"kind":"number","min":0},"loop":{"kind":"enum","values":["none","linear","pingpong"]},"autoplay":{"kind":"boolean"},"skip_reset":{"kind":"boolean"},"remove":{"kind":"boolean"},"expected_scene_token":{"required":true,"kind":"string","min":1,"max":4096}}}
