# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of worldkit_selected_nodes.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _NodePage := preload("../types/node_page.gd")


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
	var node_page: _NodePage

	func _init(p_scene_token: String, p_node_page: _NodePage) -> void:
		scene_token = p_scene_token
		node_page = p_node_page

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["scene_token"], _NodePage.from_json(json))
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["scene_token"] = scene_token
		json.merge(node_page.to_json())
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"cursor":{"kind":"string","min":1,"max":4096}}}
