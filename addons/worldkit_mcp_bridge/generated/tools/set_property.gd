# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_set_property.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Enums := preload("../types/enums.gd")


class _Args extends "../types/record.gd":
	var node_path: String
	## Also nested: "position:x", "shape:size", "material:shader_parameter/tint", "theme_override_colors/font_color", "metadata/hp".
	var property: String
	var value: Variant
	## game: the running game.
	var target: _Enums._Target = _Enums._Target.EDITOR:
		set(given):
			target = given
			has_target = true
	var has_target := false
	## context.scene_token; required for the editor.
	var expected_scene_token: String:
		set(given):
			expected_scene_token = given
			has_expected_scene_token = true
	var has_expected_scene_token := false

	func _init(p_node_path: String, p_property: String, p_value: Variant) -> void:
		node_path = p_node_path
		property = p_property
		value = p_value

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["node_path"], json["property"], json["value"])
		if json.has("target"):
			record.target = _Enums.TARGET_WORDS.find(json["target"]) as _Enums._Target
		if json.has("expected_scene_token"):
			record.expected_scene_token = json["expected_scene_token"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["node_path"] = node_path
		json["property"] = property
		json["value"] = value
		if has_target:
			json["target"] = _Enums.TARGET_WORDS[target]
		if has_expected_scene_token:
			json["expected_scene_token"] = expected_scene_token
		return json


class _Result extends "../types/record.gd":
	var path: String
	var property: String
	var value: Variant
	var previous: Variant

	func _init(p_path: String, p_property: String, p_value: Variant, p_previous: Variant) -> void:
		path = p_path
		property = p_property
		value = p_value
		previous = p_previous

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["path"], json["property"], json["value"], json["previous"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["property"] = property
		json["value"] = value
		json["previous"] = previous
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"property":{"required":true,"kind":"string","min":1,"max":4096},"value":{"required":true,"kind":"value"},"target":{"kind":"enum","values":["editor","game"]},"expected_scene_token":{"kind":"string","min":1,"max":4096}}}
