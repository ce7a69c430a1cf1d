# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_delete_node.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _PathUse := preload("../types/path_use.gd")


class _Args extends "../types/record.gd":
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
	var path: String
	var references: Array[_PathUse]
	## All of them; the list may be shorter.
	var references_count: int

	func _init(p_path: String, p_references: Array[_PathUse], p_references_count: int) -> void:
		path = p_path
		references = p_references
		references_count = p_references_count

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["path"], _records(json["references"], _PathUse), json["references_count"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["references"] = to_jsons(references)
		json["references_count"] = references_count
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"expected_scene_token":{"required":true,"kind":"string","min":1,"max":4096}}}
