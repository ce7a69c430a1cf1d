# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_move_node.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _PathUse := preload("../types/path_use.gd")
const _Landing := preload("../types/landing.gd")


class _Args extends "../types/record.gd":
	var node_path: String
	var name: String:
		set(given):
			name = given
			has_name = true
	var has_name := false
	var parent_path: String:
		set(given):
			parent_path = given
			has_parent_path = true
	var has_parent_path := false
	## Among its siblings; -1 is last. A rename ignores 0.
	var index: int:
		set(given):
			index = given
			has_index = true
	var has_index := false
	var keep_local_transform: bool:
		set(given):
			keep_local_transform = given
			has_keep_local_transform = true
	var has_keep_local_transform := false
	## A new class or class_name; keeps all that fits. TileMapLayer converts a TileMap.
	var type: String:
		set(given):
			type = given
			has_type = true
	var has_type := false
	## Also rewrite scenes that instance or inherit this one, their scripts and playtests.
	var update_other_scenes: bool:
		set(given):
			update_other_scenes = given
			has_update_other_scenes = true
	var has_update_other_scenes := false
	## Then stand it on this branch's surface.
	var drop_onto: String:
		set(given):
			drop_onto = given
			has_drop_onto = true
	var has_drop_onto := false
	## context.scene_token
	var expected_scene_token: String

	func _init(p_node_path: String, p_expected_scene_token: String) -> void:
		node_path = p_node_path
		expected_scene_token = p_expected_scene_token

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["node_path"], json["expected_scene_token"])
		if json.has("name"):
			record.name = json["name"]
		if json.has("parent_path"):
			record.parent_path = json["parent_path"]
		if json.has("index"):
			record.index = json["index"]
		if json.has("keep_local_transform"):
			record.keep_local_transform = json["keep_local_transform"]
		if json.has("type"):
			record.type = json["type"]
		if json.has("update_other_scenes"):
			record.update_other_scenes = json["update_other_scenes"]
		if json.has("drop_onto"):
			record.drop_onto = json["drop_onto"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["node_path"] = node_path
		if has_name:
			json["name"] = name
		if has_parent_path:
			json["parent_path"] = parent_path
		if has_index:
			json["index"] = index
		if has_keep_local_transform:
			json["keep_local_transform"] = keep_local_transform
		if has_type:
			json["type"] = type
		if has_update_other_scenes:
			json["update_other_scenes"] = update_other_scenes
		if has_drop_onto:
			json["drop_onto"] = drop_onto
		json["expected_scene_token"] = expected_scene_token
		return json


class _Result extends "../types/record.gd":
	var path: String
	var previous_path: String
	var name: String
	var index: int
	var updated: Array[_PathUse]:
		set(given):
			updated = given
			has_updated = true
	var has_updated := false
	## All of them; the list may be shorter.
	var updated_count: int:
		set(given):
			updated_count = given
			has_updated_count = true
	var has_updated_count := false
	var not_updated: Array[_PathUse]:
		set(given):
			not_updated = given
			has_not_updated = true
	var has_not_updated := false
	## All of them; the list may be shorter.
	var not_updated_count: int:
		set(given):
			not_updated_count = given
			has_not_updated_count = true
	var has_not_updated_count := false
	## The node's engine class, if type was given.
	var type: String:
		set(given):
			type = given
			has_type = true
	var has_type := false
	## What the new class has no place for.
	var dropped: PackedStringArray:
		set(given):
			dropped = given
			has_dropped = true
	var has_dropped := false
	## All of them; the list may be shorter.
	var dropped_count: int:
		set(given):
			dropped_count = given
			has_dropped_count = true
	var has_dropped_count := false
	## The paths of the layers that a TileMap became.
	var layers: PackedStringArray:
		set(given):
			layers = given
			has_layers = true
	var has_layers := false
	var landed: _Landing

	func _init(p_path: String, p_previous_path: String, p_name: String, p_index: int) -> void:
		path = p_path
		previous_path = p_previous_path
		name = p_name
		index = p_index

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["path"], json["previous_path"], json["name"], json["index"])
		if json.has("updated"):
			record.updated = _records(json["updated"], _PathUse)
		if json.has("updated_count"):
			record.updated_count = json["updated_count"]
		if json.has("not_updated"):
			record.not_updated = _records(json["not_updated"], _PathUse)
		if json.has("not_updated_count"):
			record.not_updated_count = json["not_updated_count"]
		if json.has("type"):
			record.type = json["type"]
		if json.has("dropped"):
			record.dropped = json["dropped"]
		if json.has("dropped_count"):
			record.dropped_count = json["dropped_count"]
		if json.has("layers"):
			record.layers = json["layers"]
		if json.has("landed"):
			record.landed = _Landing.from_json(json["landed"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["previous_path"] = previous_path
		json["name"] = name
		json["index"] = index
		if has_updated or not updated.is_empty():
			json["updated"] = to_jsons(updated)
		if has_updated_count:
			json["updated_count"] = updated_count
		if has_not_updated or not not_updated.is_empty():
			json["not_updated"] = to_jsons(not_updated)
		if has_not_updated_count:
			json["not_updated_count"] = not_updated_count
		if has_type:
			json["type"] = type
		if has_dropped or not dropped.is_empty():
			json["dropped"] = Array(dropped)
		if has_dropped_count:
			json["dropped_count"] = dropped_count
		if has_layers or not layers.is_empty():
			json["layers"] = Array(layers)
		if landed != null:
			json["landed"] = landed.to_json()
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"name":{"kind":"string","max":4096,"format":"node_name"},"parent_path":{"kind":"string","max":4096,"format":"node_path"},"index":{"kind":"integer"},"keep_local_transform":{"kind":"boolean"},"type":{"kind":"string","min":1,"max":4096},"update_other_scenes":{"kind":"boolean"},"drop_onto":{"kind":"string","max":4096,"format":"node_path"},"expected_scene_token":{"required":true,"kind":"string","min":1,"max":4096}}}
