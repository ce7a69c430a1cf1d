# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_write_script.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Diagnostic := preload("../types/diagnostic.gd")


class _Edit extends "../types/record.gd":
	var old_text: String
	var new_text: String

	func _init(p_old_text: String, p_new_text: String) -> void:
		old_text = p_old_text
		new_text = p_new_text

	static func from_json(json: Dictionary) -> _Edit:
		var record := new(json["old_text"], json["new_text"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["old_text"] = old_text
		json["new_text"] = new_text
		return json


class _Args extends "../types/record.gd":
	var path: String
	## The whole text.
	var source: String:
		set(given):
			source = given
			has_source = true
	var has_source := false
	## Applied in order; each old_text must occur exactly once.
	var edits: Array[_Edit]:
		set(given):
			edits = given
			has_edits = true
	var has_edits := false

	func _init(p_path: String) -> void:
		path = p_path

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["path"])
		if json.has("source"):
			record.source = json["source"]
		if json.has("edits"):
			record.edits = _records(json["edits"], _Edit)
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		if has_source:
			json["source"] = source
		if has_edits or not edits.is_empty():
			json["edits"] = to_jsons(edits)
		return json


class _Result extends "../types/record.gd":
	var path: String
	var created: bool
	## Left out for a language that is not checked, such as C#.
	var compiled: bool:
		set(given):
			compiled = given
			has_compiled = true
	var has_compiled := false
	var diagnostics: Array[_Diagnostic]

	func _init(p_path: String, p_created: bool, p_diagnostics: Array[_Diagnostic]) -> void:
		path = p_path
		created = p_created
		diagnostics = p_diagnostics

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["path"], json["created"], _records(json["diagnostics"], _Diagnostic))
		if json.has("compiled"):
			record.compiled = json["compiled"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["created"] = created
		if has_compiled:
			json["compiled"] = compiled
		json["diagnostics"] = to_jsons(diagnostics)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"path":{"required":true,"kind":"string","max":4096,"format":"file_path"},"source":{"kind":"string","min":1,"max":1000000},"edits":{"kind":"array","max":256,"items":{"kind":"object","fields":{"old_text":{"required":true,"kind":"string","min":1,"max":1000000},"new_text":{"required":true,"kind":"string"}}}}}}
