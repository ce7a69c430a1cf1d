# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's text_edit.

const _TextEdit := preload("text_edit.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


var old_text: String
var new_text: String

func _init(p_old_text: String, p_new_text: String) -> void:
	old_text = p_old_text
	new_text = p_new_text

static func from_json(json: Dictionary) -> _TextEdit:
	var record := new(json["old_text"], json["new_text"])
	return record

func to_json() -> Dictionary:
	var json := {}
	json["old_text"] = old_text
	json["new_text"] = new_text
	return json
