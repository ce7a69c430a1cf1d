# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's file_row.

const _FileRow := preload("file_row.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Enums := preload("enums.gd")

var path: String
## Empty for a file that the editor has not loaded, or does not use.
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
var import_state: _Enums._ImportState = _Enums._ImportState.READY:
	set(given):
		import_state = given
		has_import_state = true
var has_import_state := false

func _init(p_path: String, p_type: String) -> void:
	path = p_path
	type = p_type

static func from_json(json: Dictionary) -> _FileRow:
	var record := new(json["path"], json["type"])
	if json.has("uid"):
		record.uid = json["uid"]
	if json.has("class_name"):
		record.class_name_ = json["class_name"]
	if json.has("import_state"):
		record.import_state = _Enums.IMPORT_STATE_WORDS.find(json["import_state"]) as _Enums._ImportState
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
		json["import_state"] = _Enums.IMPORT_STATE_WORDS[import_state]
	return json
