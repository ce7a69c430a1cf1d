# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_save_scene.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")



class _Args extends "../types/record.gd":
	## Save as.
	var path: String:
		set(given):
			path = given
			has_path = true
	var has_path := false
	## Then close its tab.
	var close: bool:
		set(given):
			close = given
			has_close = true
	var has_close := false
	## Overwrite what a refusal named.
	var confirm: bool:
		set(given):
			confirm = given
			has_confirm = true
	var has_confirm := false
	## context.scene_token
	var expected_scene_token: String

	func _init(p_expected_scene_token: String) -> void:
		expected_scene_token = p_expected_scene_token

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["expected_scene_token"])
		if json.has("path"):
			record.path = json["path"]
		if json.has("close"):
			record.close = json["close"]
		if json.has("confirm"):
			record.confirm = json["confirm"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_path:
			json["path"] = path
		if has_close:
			json["close"] = close
		if has_confirm:
			json["confirm"] = confirm
		json["expected_scene_token"] = expected_scene_token
		return json


class _Result extends "../types/record.gd":
	var path: String
	## False if the scene was closed with nothing to write.
	var saved: bool
	var closed: bool
	## Every file that was written.
	var files: PackedStringArray:
		set(given):
			files = given
			has_files = true
	var has_files := false

	func _init(p_path: String, p_saved: bool, p_closed: bool) -> void:
		path = p_path
		saved = p_saved
		closed = p_closed

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["path"], json["saved"], json["closed"])
		if json.has("files"):
			record.files = json["files"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["saved"] = saved
		json["closed"] = closed
		if has_files or not files.is_empty():
			json["files"] = Array(files)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"path":{"kind":"string","max":4096,"format":"file_path"},"close":{"kind":"boolean"},"confirm":{"kind":"boolean"},"expected_scene_token":{"required":true,"kind":"string","min":1,"max":4096}}}
