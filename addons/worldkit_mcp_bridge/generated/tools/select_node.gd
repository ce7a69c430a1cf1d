# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of worldkit_select_node.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _NodePage := preload("../types/node_page.gd")


class _Args extends "../types/record.gd":
	## From the scene root; "." is the root.
	var node_path: String
	## context.scene_token
	var expected_scene_token: String

	func _init(p_node_path: String, p_expected_scene_token: String) -> void:
		node_path = p_node_path
		expected_scene_token = p_expected_scene_token

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["node_path"], json["expected_scene_token"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["node_path"] = node_path
		json["expected_scene_token"] = expected_scene_token
		return json


class _Result extends "../types/record.gd":
	var scene_token: String
	var path: String
	var type: String
	var node_page: _NodePage

	func _init(p_scene_token: String, p_path: String, p_type: String, p_node_page: _NodePage) -> void:
		scene_token = p_scene_token
		path = p_path
		type = p_type
		node_page = p_node_page

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["scene_token"], json["path"], json["type"], _NodePage.from_json(json))
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["scene_token"] = scene_token
		json["path"] = path
		json["type"] = type
		json.merge(node_page.to_json())
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"expected_scene_token":{"required":true,"kind":"string","min":1,"max":4096}}}
