# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_undo.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")



class _Args extends "../types/record.gd":
	var redo: bool:
		set(given):
			redo = given
			has_redo = true
	var has_redo := false
	## context.scene_token
	var expected_scene_token: String:
		set(given):
			expected_scene_token = given
			has_expected_scene_token = true
	var has_expected_scene_token := false

	static func from_json(json: Dictionary) -> _Args:
		var record := new()
		if json.has("redo"):
			record.redo = json["redo"]
		if json.has("expected_scene_token"):
			record.expected_scene_token = json["expected_scene_token"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_redo:
			json["redo"] = redo
		if has_expected_scene_token:
			json["expected_scene_token"] = expected_scene_token
		return json


class _Result extends "../types/record.gd":
	var action: String
	## Written, moved, removed or brought back.
	var files: PackedStringArray:
		set(given):
			files = given
			has_files = true
	var has_files := false
	## Also counts those that are not listed.
	var file_count: int:
		set(given):
			file_count = given
			has_file_count = true
	var has_file_count := false

	func _init(p_action: String) -> void:
		action = p_action

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["action"])
		if json.has("files"):
			record.files = json["files"]
		if json.has("file_count"):
			record.file_count = json["file_count"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["action"] = action
		if has_files or not files.is_empty():
			json["files"] = Array(files)
		if has_file_count:
			json["file_count"] = file_count
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"redo":{"kind":"boolean"},"expected_scene_token":{"kind":"string","min":1,"max":4096}}}
