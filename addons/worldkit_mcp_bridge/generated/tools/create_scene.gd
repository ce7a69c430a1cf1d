# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_create_scene.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _OpenedScene := preload("../types/opened_scene.gd")


class _Args extends "../types/record.gd":
	var path: String
	var root_type: String:
		set(given):
			root_type = given
			has_root_type = true
	var has_root_type := false
	## A base scene or model.
	var inherits: String:
		set(given):
			inherits = given
			has_inherits = true
	var has_inherits := false
	var from_node: String:
		set(given):
			from_node = given
			has_from_node = true
	var has_from_node := false
	var root_name: String:
		set(given):
			root_name = given
			has_root_name = true
	var has_root_name := false
	## context.scene_token
	var expected_scene_token: String:
		set(given):
			expected_scene_token = given
			has_expected_scene_token = true
	var has_expected_scene_token := false

	func _init(p_path: String) -> void:
		path = p_path

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["path"])
		if json.has("root_type"):
			record.root_type = json["root_type"]
		if json.has("inherits"):
			record.inherits = json["inherits"]
		if json.has("from_node"):
			record.from_node = json["from_node"]
		if json.has("root_name"):
			record.root_name = json["root_name"]
		if json.has("expected_scene_token"):
			record.expected_scene_token = json["expected_scene_token"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		if has_root_type:
			json["root_type"] = root_type
		if has_inherits:
			json["inherits"] = inherits
		if has_from_node:
			json["from_node"] = from_node
		if has_root_name:
			json["root_name"] = root_name
		if has_expected_scene_token:
			json["expected_scene_token"] = expected_scene_token
		return json


class _Result extends "../types/record.gd":
	var opened_scene: _OpenedScene

	func _init(p_opened_scene: _OpenedScene) -> void:
		opened_scene = p_opened_scene

	static func from_json(json: Dictionary) -> _Result:
		var record := new(_OpenedScene.from_json(json))
		return record

	func to_json() -> Dictionary:
		var json := {}
		json.merge(opened_scene.to_json())
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"path":{"required":true,"kind":"string","max":4096,"format":"file_path"},"root_type":{"kind":"string","min":1,"max":4096},"inherits":{"kind":"string","max":4096,"format":"file_path"},"from_node":{"kind":"string","max":4096,"format":"node_path"},"root_name":{"kind":"string","max":4096,"format":"node_name"},"expected_scene_token":{"kind":"string","min":1,"max":4096}}}
