# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's file_use.

const _FileUse := preload("file_use.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Enums := preload("enums.gd")

var file: String
## Absent in a file that is no text.
var line: int:
	set(given):
		line = given
		has_line = true
var has_line := false
var kind: _Enums._UseKind
## False for a path that code may put together, or that a text speaks of.
var certain: bool
## Why a move left it as it is.
var reason: String:
	set(given):
		reason = given
		has_reason = true
var has_reason := false

func _init(p_file: String, p_kind: _Enums._UseKind, p_certain: bool) -> void:
	file = p_file
	kind = p_kind
	certain = p_certain

static func from_json(json: Dictionary) -> _FileUse:
	var record := new(json["file"], _Enums.USE_KIND_WORDS.find(json["kind"]) as _Enums._UseKind, json["certain"])
	if json.has("line"):
		record.line = json["line"]
	if json.has("reason"):
		record.reason = json["reason"]
	return record

func to_json() -> Dictionary:
	var json := {}
	json["file"] = file
	if has_line:
		json["line"] = line
	json["kind"] = _Enums.USE_KIND_WORDS[kind]
	json["certain"] = certain
	if has_reason:
		json["reason"] = reason
	return json
