# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_delete_file.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _FileUse := preload("../types/file_use.gd")


class _Args extends "../types/record.gd":
	var path: String
	var confirm: bool:
		set(given):
			confirm = given
			has_confirm = true
	var has_confirm := false

	func _init(p_path: String) -> void:
		path = p_path

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["path"])
		if json.has("confirm"):
			record.confirm = json["confirm"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		if has_confirm:
			json["confirm"] = confirm
		return json


class _Result extends "../types/record.gd":
	var path: String
	var file_count: int
	## The first of the files that still need it.
	var dependants: PackedStringArray
	var dependant_count: int
	## The first of the places that use it, or may.
	var uses: Array[_FileUse]:
		set(given):
			uses = given
			has_uses = true
	var has_uses := false
	var use_count: int:
		set(given):
			use_count = given
			has_use_count = true
	var has_use_count := false
	## Files and folders that may hold further uses.
	var not_searched: PackedStringArray:
		set(given):
			not_searched = given
			has_not_searched = true
	var has_not_searched := false

	func _init(p_path: String, p_file_count: int, p_dependants: PackedStringArray, p_dependant_count: int) -> void:
		path = p_path
		file_count = p_file_count
		dependants = p_dependants
		dependant_count = p_dependant_count

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["path"], json["file_count"], json["dependants"], json["dependant_count"])
		if json.has("uses"):
			record.uses = _records(json["uses"], _FileUse)
		if json.has("use_count"):
			record.use_count = json["use_count"]
		if json.has("not_searched"):
			record.not_searched = json["not_searched"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["file_count"] = file_count
		json["dependants"] = Array(dependants)
		json["dependant_count"] = dependant_count
		if has_uses or not uses.is_empty():
			json["uses"] = to_jsons(uses)
		if has_use_count:
			json["use_count"] = use_count
		if has_not_searched or not not_searched.is_empty():
			json["not_searched"] = Array(not_searched)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"path":{"required":true,"kind":"string","max":4096,"format":"file_path"},"confirm":{"kind":"boolean"}}}
