# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_delete_file.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")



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

	func _init(p_path: String, p_file_count: int, p_dependants: PackedStringArray, p_dependant_count: int) -> void:
		path = p_path
		file_count = p_file_count
		dependants = p_dependants
		dependant_count = p_dependant_count

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["path"], json["file_count"], json["dependants"], json["dependant_count"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["file_count"] = file_count
		json["dependants"] = Array(dependants)
		json["dependant_count"] = dependant_count
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"path":{"required":true,"kind":"string","max":4096,"format":"file_path"},"confirm":{"kind":"boolean"}}}
