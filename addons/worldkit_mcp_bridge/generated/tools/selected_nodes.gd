# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of worldkit_selected_nodes.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _NodeRow := preload("../types/node_row.gd")


class _Args extends "../types/record.gd":
	## From the previous page.
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false

	static func from_json(json: Dictionary) -> _Args:
		var record := new()
		if json.has("cursor"):
			record.cursor = json["cursor"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_cursor:
			json["cursor"] = cursor
		return json


class _Result extends "../types/record.gd":
	var scene_token: String
	var nodes: Array[_NodeRow]
	var truncated: bool
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false

	func _init(p_scene_token: String, p_nodes: Array[_NodeRow], p_truncated: bool) -> void:
		scene_token = p_scene_token
		nodes = p_nodes
		truncated = p_truncated

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["scene_token"], _records(json["nodes"], _NodeRow), json["truncated"])
		if json.has("cursor"):
			record.cursor = json["cursor"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["scene_token"] = scene_token
		json["nodes"] = _jsons(nodes)
		json["truncated"] = truncated
		if has_cursor:
			json["cursor"] = cursor
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"cursor":{"kind":"string","min":1,"max":4096}}}
