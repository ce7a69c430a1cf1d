# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's opened_scene.

const _OpenedScene := preload("opened_scene.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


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

static func from_json(json: Dictionary) -> _OpenedScene:
	var record := new(json["path"], json["root_name"], json["root_type"], json["open_scenes"])
	return record

func to_json() -> Dictionary:
	var json := {}
	json["path"] = path
	json["root_name"] = root_name
	json["root_type"] = root_type
	json["open_scenes"] = Array(open_scenes)
	return json
