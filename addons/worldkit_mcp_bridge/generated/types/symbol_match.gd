# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's symbol_match.

const _SymbolMatch := preload("symbol_match.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Enums := preload("enums.gd")

var path: String
## From 1; 0 in a binary or unsaved scene or resource.
var line: int
var role: _Enums._Role
## False where it may be a namesake, or is in a string.
var certain: bool
## The line, or the part of it around the match.
var text: String
## Why it is not certain, or was not changed.
var reason: String:
	set(given):
		reason = given
		has_reason = true
var has_reason := false

func _init(p_path: String, p_line: int, p_role: _Enums._Role, p_certain: bool, p_text: String) -> void:
	path = p_path
	line = p_line
	role = p_role
	certain = p_certain
	text = p_text

static func from_json(json: Dictionary) -> _SymbolMatch:
	var record := new(json["path"], json["line"], _Enums.ROLE_WORDS.find(json["role"]) as _Enums._Role, json["certain"], json["text"])
	if json.has("reason"):
		record.reason = json["reason"]
	return record

func to_json() -> Dictionary:
	var json := {}
	json["path"] = path
	json["line"] = line
	json["role"] = _Enums.ROLE_WORDS[role]
	json["certain"] = certain
	json["text"] = text
	if has_reason:
		json["reason"] = reason
	return json
