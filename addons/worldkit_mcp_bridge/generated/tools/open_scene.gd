# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_open_scene.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _OpenedScene := preload("../types/opened_scene.gd")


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
const SHAPE := {"kind":"object","fields":{"path":{"required":true,"kind":"string","max":4096,"format":"file_path"}}}
