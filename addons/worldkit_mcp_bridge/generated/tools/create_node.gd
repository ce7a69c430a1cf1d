# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_create_node.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _NamedValue := preload("../types/named_value.gd")
const _Landing := preload("../types/landing.gd")


class _Args extends "../types/record.gd":
	## By default the selected node, else the root.
	var parent_path: String:
		set(given):
			parent_path = given
			has_parent_path = true
	var has_parent_path := false
	## An engine class or a script's class_name.
	var type: String:
		set(given):
			type = given
			has_type = true
	var has_type := false
	## A scene to instance.
	var scene_path: String:
		set(given):
			scene_path = given
			has_scene_path = true
	var has_scene_path := false
	## A node to copy with its branch.
	var copy_of: String:
		set(given):
			copy_of = given
			has_copy_of = true
	var has_copy_of := false
	var name: String:
		set(given):
			name = given
			has_name = true
	var has_name := false
	## As in godot_set_property.
	var properties: Array[_NamedValue]:
		set(given):
			properties = given
			has_properties = true
	var has_properties := false
	## Then stand it on this branch's surface.
	var drop_onto: String:
		set(given):
			drop_onto = given
			has_drop_onto = true
	var has_drop_onto := false
	## context.scene_token
	var expected_scene_token: String

	func _init(p_expected_scene_token: String) -> void:
		expected_scene_token = p_expected_scene_token

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["expected_scene_token"])
		if json.has("parent_path"):
			record.parent_path = json["parent_path"]
		if json.has("type"):
			record.type = json["type"]
		if json.has("scene_path"):
			record.scene_path = json["scene_path"]
		if json.has("copy_of"):
			record.copy_of = json["copy_of"]
		if json.has("name"):
			record.name = json["name"]
		if json.has("properties"):
			record.properties = _records(json["properties"], _NamedValue)
		if json.has("drop_onto"):
			record.drop_onto = json["drop_onto"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_parent_path:
			json["parent_path"] = parent_path
		if has_type:
			json["type"] = type
		if has_scene_path:
			json["scene_path"] = scene_path
		if has_copy_of:
			json["copy_of"] = copy_of
		if has_name:
			json["name"] = name
		if has_properties or not properties.is_empty():
			json["properties"] = to_jsons(properties)
		if has_drop_onto:
			json["drop_onto"] = drop_onto
		json["expected_scene_token"] = expected_scene_token
		return json


class _Result extends "../types/record.gd":
	var path: String
	var type: String
	var landed: _Landing

	func _init(p_path: String, p_type: String) -> void:
		path = p_path
		type = p_type

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["path"], json["type"])
		if json.has("landed"):
			record.landed = _Landing.from_json(json["landed"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["type"] = type
		if landed != null:
			json["landed"] = landed.to_json()
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"parent_path":{"kind":"string","max":4096,"format":"node_path"},"type":{"kind":"string","min":1,"max":4096},"scene_path":{"kind":"string","max":4096,"format":"file_path"},"copy_of":{"kind":"string","max":4096,"format":"node_path"},"name":{"kind":"string","max":4096,"format":"node_name"},"properties":{"kind":"array","max":1024,"items":{"kind":"object","fields":{"name":{"required":true,"kind":"string","min":1,"max":4096},"value":{"required":true,"kind":"value"}}}},"drop_onto":{"kind":"string","max":4096,"format":"node_path"},"expected_scene_token":{"required":true,"kind":"string","min":1,"max":4096}}}
