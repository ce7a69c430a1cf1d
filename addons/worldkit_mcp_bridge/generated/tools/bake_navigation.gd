# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_bake_navigation.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _NamedValue := preload("../types/named_value.gd")


class _Args extends "../types/record.gd":
	var node_path: String
	## The branch with the geometry; by default the region.
	var source_path: String:
		set(given):
			source_path = given
			has_source_path = true
	var has_source_path := false
	## 2D: the global [x, y, width, height] to walk in, as its outline.
	var area: Variant:
		set(given):
			area = given
			has_area = true
	var has_area := false
	## Of the navigation resource, such as "agent_radius".
	var properties: Array[_NamedValue]:
		set(given):
			properties = given
			has_properties = true
	var has_properties := false
	## context.scene_token
	var expected_scene_token: String

	func _init(p_node_path: String, p_expected_scene_token: String) -> void:
		node_path = p_node_path
		expected_scene_token = p_expected_scene_token

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["node_path"], json["expected_scene_token"])
		if json.has("source_path"):
			record.source_path = json["source_path"]
		if json.has("area"):
			record.area = json["area"]
		if json.has("properties"):
			record.properties = _records(json["properties"], _NamedValue)
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["node_path"] = node_path
		if has_source_path:
			json["source_path"] = source_path
		if has_area:
			json["area"] = area
		if has_properties or not properties.is_empty():
			json["properties"] = to_jsons(properties)
		json["expected_scene_token"] = expected_scene_token
		return json


class _Result extends "../types/record.gd":
	var path: String
	var polygon_count: int

	func _init(p_path: String, p_polygon_count: int) -> void:
		path = p_path
		polygon_count = p_polygon_count

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["path"], json["polygon_count"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["polygon_count"] = polygon_count
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"source_path":{"kind":"string","max":4096,"format":"node_path"},"area":{"kind":"value"},"properties":{"kind":"array","max":1024,"items":{"kind":"object","fields":{"name":{"required":true,"kind":"string","min":1,"max":4096},"value":{"required":true,"kind":"value"}}}},"expected_scene_token":{"required":true,"kind":"string","min":1,"max":4096}}}
