# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_get_scene_tree.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Enums := preload("../types/enums.gd")
const _NodePage := preload("../types/node_page.gd")


class _Args extends "../types/record.gd":
	var node_path: String = ".":
		set(given):
			node_path = given
			has_node_path = true
	var has_node_path := false
	## Levels below the node.
	var depth: int = 1:
		set(given):
			depth = given
			has_depth = true
	var has_depth := false
	## Instead list the selected nodes, their ancestors and near siblings.
	var around_selection: bool:
		set(given):
			around_selection = given
			has_around_selection = true
	var has_around_selection := false
	## Also the nodes inside instanced scenes.
	var include_instanced: bool:
		set(given):
			include_instanced = given
			has_include_instanced = true
	var has_include_instanced := false
	## Give these with each node that has them.
	var properties: PackedStringArray:
		set(given):
			properties = given
			has_properties = true
	var has_properties := false
	## A scene file, open or not; by default the edited one.
	var scene: String:
		set(given):
			scene = given
			has_scene = true
	var has_scene := false
	var limit: int = 200:
		set(given):
			limit = given
			has_limit = true
	var has_limit := false
	## From the previous page.
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false
	## game: the running game.
	var target: _Enums._Target = _Enums._Target.EDITOR:
		set(given):
			target = given
			has_target = true
	var has_target := false

	static func from_json(json: Dictionary) -> _Args:
		var record := new()
		if json.has("node_path"):
			record.node_path = json["node_path"]
		if json.has("depth"):
			record.depth = json["depth"]
		if json.has("around_selection"):
			record.around_selection = json["around_selection"]
		if json.has("include_instanced"):
			record.include_instanced = json["include_instanced"]
		if json.has("properties"):
			record.properties = json["properties"]
		if json.has("scene"):
			record.scene = json["scene"]
		if json.has("limit"):
			record.limit = json["limit"]
		if json.has("cursor"):
			record.cursor = json["cursor"]
		if json.has("target"):
			record.target = _Enums.TARGET_WORDS.find(json["target"]) as _Enums._Target
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_node_path:
			json["node_path"] = node_path
		if has_depth:
			json["depth"] = depth
		if has_around_selection:
			json["around_selection"] = around_selection
		if has_include_instanced:
			json["include_instanced"] = include_instanced
		if has_properties or not properties.is_empty():
			json["properties"] = Array(properties)
		if has_scene:
			json["scene"] = scene
		if has_limit:
			json["limit"] = limit
		if has_cursor:
			json["cursor"] = cursor
		if has_target:
			json["target"] = _Enums.TARGET_WORDS[target]
		return json


class _Result extends "../types/record.gd":
	var node_page: _NodePage
	## For godot_get_changes; only the edited scene has one.
	var change_token: String:
		set(given):
			change_token = given
			has_change_token = true
	var has_change_token := false

	func _init(p_node_page: _NodePage) -> void:
		node_page = p_node_page

	static func from_json(json: Dictionary) -> _Result:
		var record := new(_NodePage.from_json(json))
		if json.has("change_token"):
			record.change_token = json["change_token"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json.merge(node_page.to_json())
		if has_change_token:
			json["change_token"] = change_token
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"node_path":{"default":".","kind":"string","max":4096,"format":"node_path"},"depth":{"default":1,"kind":"integer","min":0},"around_selection":{"kind":"boolean"},"include_instanced":{"kind":"boolean"},"properties":{"kind":"array","max":256,"items":{"kind":"string","min":1,"max":4096}},"scene":{"kind":"string","max":4096,"format":"file_path"},"limit":{"default":200,"kind":"integer","min":1,"max":256},"cursor":{"kind":"string","min":1,"max":4096},"target":{"kind":"enum","values":["editor","game"]}}}
