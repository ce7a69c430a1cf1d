# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_move_file.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _FileUse := preload("../types/file_use.gd")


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
	## The first of the places that may still mean the old path.
	var not_updated: Array[_FileUse]:
		set(given):
			not_updated = given
			has_not_updated = true
	var has_not_updated := false
	var not_updated_count: int:
		set(given):
			not_updated_count = given
			has_not_updated_count = true
	var has_not_updated_count := false
	## Files and folders that may hold further uses.
	var not_searched: PackedStringArray:
		set(given):
			not_searched = given
			has_not_searched = true
	var has_not_searched := false

	func _init(p_path: String, p_updated: PackedStringArray, p_updated_count: int) -> void:
		path = p_path
		updated = p_updated
		updated_count = p_updated_count

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["path"], json["updated"], json["updated_count"])
		if json.has("not_updated"):
			record.not_updated = _records(json["not_updated"], _FileUse)
		if json.has("not_updated_count"):
			record.not_updated_count = json["not_updated_count"]
		if json.has("not_searched"):
			record.not_searched = json["not_searched"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["updated"] = Array(updated)
		json["updated_count"] = updated_count
		if has_not_updated or not not_updated.is_empty():
			json["not_updated"] = to_jsons(not_updated)
		if has_not_updated_count:
			json["not_updated_count"] = not_updated_count
		if has_not_searched or not not_searched.is_empty():
			json["not_searched"] = Array(not_searched)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"path":{"required":true,"kind":"string","max":4096,"format":"file_path"},"new_path":{"required":true,"kind":"string","max":4096,"format":"file_path"}}}
