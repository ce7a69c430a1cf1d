# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of worldkit_select_node.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _NodeRow := preload("../types/node_row.gd")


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
	var nodes: Array[_NodeRow]
	var truncated: bool
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false

	func _init(p_scene_token: String, p_path: String, p_type: String, p_nodes: Array[_NodeRow], p_truncated: bool) -> void:
		scene_token = p_scene_token
		path = p_path
		type = p_type
		nodes = p_nodes
		truncated = p_truncated

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["scene_token"], json["path"], json["type"], _records(json["nodes"], _NodeRow), json["truncated"])
		if json.has("cursor"):
			record.cursor = json["cursor"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["scene_token"] = scene_token
		json["path"] = path
		json["type"] = type
		json["nodes"] = _jsons(nodes)
		json["truncated"] = truncated
		if has_cursor:
			json["cursor"] = cursor
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"expected_scene_token":{"required":true,"kind":"string","min":1,"max":4096}}}
