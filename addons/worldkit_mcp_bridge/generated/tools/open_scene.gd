# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_open_scene.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")



class _Args extends "../types/record.gd":
	var path: String

	func _init(p_path: String) -> void:
		path = p_path

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["path"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		return json


class _Result extends "../types/record.gd":
	var path: String
	var root_name: String
	var root_type: String
	## The files in the editor's tabs.
	var open_scenes: PackedStringArray

	func _init(p_path: String, p_root_name: String, p_root_type: String, p_open_scenes: PackedStringArray) -> void:
		path = p_path
		root_name = p_root_name
		root_type = p_root_type
		open_scenes = p_open_scenes

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["path"], json["root_name"], json["root_type"], json["open_scenes"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["root_name"] = root_name
		json["root_type"] = root_type
		json["open_scenes"] = Array(open_scenes)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"path":{"required":true,"kind":"string","max":4096,"format":"file_path"}}}
