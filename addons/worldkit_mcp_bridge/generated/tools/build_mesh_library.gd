# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_build_mesh_library.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


enum _Collision { NONE, BOX, CONVEX, TRIMESH }
const COLLISION_WORDS: Array[String] = ["none","box","convex","trimesh"]


class _Args extends "../types/record.gd":
	var node_path: String
	var scene_path: String
	## For the meshes that have no shape of their own.
	var collision: _Collision = _Collision.NONE:
		set(given):
			collision = given
			has_collision = true
	var has_collision := false
	## A new .tres file to keep it in, so that others can share it.
	var save_path: String:
		set(given):
			save_path = given
			has_save_path = true
	var has_save_path := false
	## context.scene_token
	var expected_scene_token: String

	func _init(p_node_path: String, p_scene_path: String, p_expected_scene_token: String) -> void:
		node_path = p_node_path
		scene_path = p_scene_path
		expected_scene_token = p_expected_scene_token

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["node_path"], json["scene_path"], json["expected_scene_token"])
		if json.has("collision"):
			record.collision = COLLISION_WORDS.find(json["collision"]) as _Collision
		if json.has("save_path"):
			record.save_path = json["save_path"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["node_path"] = node_path
		json["scene_path"] = scene_path
		if has_collision:
			json["collision"] = COLLISION_WORDS[collision]
		if has_save_path:
			json["save_path"] = save_path
		json["expected_scene_token"] = expected_scene_token
		return json


class _Item extends "../types/record.gd":
	var id: int
	var name: String

	func _init(p_id: int, p_name: String) -> void:
		id = p_id
		name = p_name

	static func from_json(json: Dictionary) -> _Item:
		var record := new(json["id"], json["name"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["id"] = id
		json["name"] = name
		return json


class _Result extends "../types/record.gd":
	var path: String
	var item_count: int
	## The first ones.
	var items: Array[_Item]

	func _init(p_path: String, p_item_count: int, p_items: Array[_Item]) -> void:
		path = p_path
		item_count = p_item_count
		items = p_items

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["path"], json["item_count"], _records(json["items"], _Item))
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["item_count"] = item_count
		json["items"] = to_jsons(items)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"scene_path":{"required":true,"kind":"string","max":4096,"format":"file_path"},"collision":{"default":"none","kind":"enum","values":["none","box","convex","trimesh"]},"save_path":{"kind":"string","max":4096,"format":"file_path"},"expected_scene_token":{"required":true,"kind":"string","min":1,"max":4096}}}
