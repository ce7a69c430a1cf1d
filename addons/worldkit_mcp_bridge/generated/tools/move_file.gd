# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_move_file.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")



class _Args extends "../types/record.gd":
	var path: String
	## Missing folders are made.
	var new_path: String

	func _init(p_path: String, p_new_path: String) -> void:
		path = p_path
		new_path = p_new_path

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["path"], json["new_path"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["new_path"] = new_path
		return json


class _Result extends "../types/record.gd":
	## The new path.
	var path: String
	## The first of the files whose references were fixed.
	var updated: PackedStringArray
	var updated_count: int

	func _init(p_path: String, p_updated: PackedStringArray, p_updated_count: int) -> void:
		path = p_path
		updated = p_updated
		updated_count = p_updated_count

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["path"], json["updated"], json["updated_count"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["updated"] = Array(updated)
		json["updated_count"] = updated_count
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"path":{"required":true,"kind":"string","max":4096,"format":"file_path"},"new_path":{"required":true,"kind":"string","max":4096,"format":"file_path"}}}
