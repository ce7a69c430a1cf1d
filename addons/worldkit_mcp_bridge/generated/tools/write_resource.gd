# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_write_resource.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _NamedValue := preload("../types/named_value.gd")
const _FileRow := preload("../types/file_row.gd")


class _Args extends "../types/record.gd":
	## Usually ends in .tres.
	var path: String
	## The class; needed for a new file.
	var type: String:
		set(given):
			type = given
			has_type = true
	var has_type := false
	## As in godot_set_property.
	var properties: Array[_NamedValue]:
		set(given):
			properties = given
			has_properties = true
	var has_properties := false
	## Drop what a refusal named.
	var confirm: bool:
		set(given):
			confirm = given
			has_confirm = true
	var has_confirm := false

	func _init(p_path: String) -> void:
		path = p_path

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["path"])
		if json.has("type"):
			record.type = json["type"]
		if json.has("properties"):
			record.properties = _records(json["properties"], _NamedValue)
		if json.has("confirm"):
			record.confirm = json["confirm"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		if has_type:
			json["type"] = type
		if has_properties or not properties.is_empty():
			json["properties"] = to_jsons(properties)
		if has_confirm:
			json["confirm"] = confirm
		return json


class _Result extends "../types/record.gd":
	var file_row: _FileRow
	var created: bool
	## As read back.
	var properties: Dictionary

	func _init(p_file_row: _FileRow, p_created: bool, p_properties: Dictionary) -> void:
		file_row = p_file_row
		created = p_created
		properties = p_properties

	static func from_json(json: Dictionary) -> _Result:
		var record := new(_FileRow.from_json(json), json["created"], json["properties"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json.merge(file_row.to_json())
		json["created"] = created
		json["properties"] = properties
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"path":{"required":true,"kind":"string","max":4096,"format":"file_path"},"type":{"kind":"string","min":1,"max":4096},"properties":{"kind":"array","max":1024,"items":{"kind":"object","fields":{"name":{"required":true,"kind":"string","min":1,"max":4096},"value":{"required":true,"kind":"value"}}}},"confirm":{"kind":"boolean"}}}
