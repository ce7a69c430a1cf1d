# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's incident.

const _Incident := preload("incident.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Enums := preload("enums.gd")
const _Condition := preload("condition.gd")

var kind: _Enums._FindingKind
## The same for the same fault.
var key: String
var message: String
var frame: int
var path: String:
	set(given):
		path = given
		has_path = true
var has_path := false
var line: int:
	set(given):
		line = given
		has_line = true
var has_line := false
## Holds in a game without the fault.
var expect: _Condition

func _init(p_kind: _Enums._FindingKind, p_key: String, p_message: String, p_frame: int) -> void:
	kind = p_kind
	key = p_key
	message = p_message
	frame = p_frame

static func from_json(json: Dictionary) -> _Incident:
	var record := new(_Enums.FINDING_KIND_WORDS.find(json["kind"]) as _Enums._FindingKind, json["key"], json["message"], json["frame"])
	if json.has("path"):
		record.path = json["path"]
	if json.has("line"):
		record.line = json["line"]
	if json.has("expect"):
		record.expect = _Condition.from_json(json["expect"])
	return record

func to_json() -> Dictionary:
	var json := {}
	json["kind"] = _Enums.FINDING_KIND_WORDS[kind]
	json["key"] = key
	json["message"] = message
	json["frame"] = frame
	if has_path:
		json["path"] = path
	if has_line:
		json["line"] = line
	if expect != null:
		json["expect"] = expect.to_json()
	return json
