# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's write_report.

const _WriteReport := preload("write_report.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Diagnostic := preload("diagnostic.gd")

var path: String
var created: bool
## Left out for a language that is not checked, such as C#.
var compiled: bool:
	set(given):
		compiled = given
		has_compiled = true
var has_compiled := false
var diagnostics: Array[_Diagnostic]
## What else godot_check finds now, and did not before.
var broke: Array[_Diagnostic]:
	set(given):
		broke = given
		has_broke = true
var has_broke := false

func _init(p_path: String, p_created: bool, p_diagnostics: Array[_Diagnostic]) -> void:
	path = p_path
	created = p_created
	diagnostics = p_diagnostics

static func from_json(json: Dictionary) -> _WriteReport:
	var record := new(json["path"], json["created"], _records(json["diagnostics"], _Diagnostic))
	if json.has("compiled"):
		record.compiled = json["compiled"]
	if json.has("broke"):
		record.broke = _records(json["broke"], _Diagnostic)
	return record

func to_json() -> Dictionary:
	var json := {}
	json["path"] = path
	json["created"] = created
	if has_compiled:
		json["compiled"] = compiled
	json["diagnostics"] = to_jsons(diagnostics)
	if has_broke or not broke.is_empty():
		json["broke"] = to_jsons(broke)
	return json
