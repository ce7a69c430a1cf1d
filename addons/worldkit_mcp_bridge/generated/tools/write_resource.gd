# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_write_resource.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _NamedValue := preload("../types/named_value.gd")

enum _ImportState { READY, PENDING, FAILED, SKIPPED }
const IMPORT_STATE_WORDS: Array[String] = ["ready","pending","failed","skipped"]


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

	func _init(p_path: String) -> void:
		path = p_path

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["path"])
		if json.has("type"):
			record.type = json["type"]
		if json.has("properties"):
			record.properties = _records(json["properties"], _NamedValue)
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		if has_type:
			json["type"] = type
		if has_properties or not properties.is_empty():
			json["properties"] = _jsons(properties)
		return json


class _Result extends "../types/record.gd":
	var path: String
	## Empty for a file that the editor has not taken in, or does not use.
	var type: String
	var uid: String:
		set(given):
			uid = given
			has_uid = true
	var has_uid := false
	## The class that a script declares, or a resource has.
	var class_name_: String:
		set(given):
			class_name_ = given
			has_class_name_ = true
	var has_class_name_ := false
	## Only for assets.
	var import_state: _ImportState = _ImportState.READY:
		set(given):
			import_state = given
			has_import_state = true
	var has_import_state := false
	var created: bool
	## As read back.
	var properties: Dictionary

	func _init(p_path: String, p_type: String, p_created: bool, p_properties: Dictionary) -> void:
		path = p_path
		type = p_type
		created = p_created
		properties = p_properties

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["path"], json["type"], json["created"], json["properties"])
		if json.has("uid"):
			record.uid = json["uid"]
		if json.has("class_name"):
			record.class_name_ = json["class_name"]
		if json.has("import_state"):
			record.import_state = IMPORT_STATE_WORDS.find(json["import_state"]) as _ImportState
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["type"] = type
		if has_uid:
			json["uid"] = uid
		if has_class_name_:
			json["class_name"] = class_name_
		if has_import_state:
			json["import_state"] = IMPORT_STATE_WORDS[import_state]
		json["created"] = created
		json["properties"] = properties
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"path":{"required":true,"kind":"string","max":4096,"format":"file_path"},"type":{"kind":"string","min":1,"max":4096},"properties":{"kind":"array","max":1024,"items":{"kind":"object","fields":{"name":{"required":true,"kind":"string","min":1,"max":4096},"value":{"required":true,"kind":"value"}}}}}}
