# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_write_file.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _TextEdit := preload("../types/text_edit.gd")
const _WriteReport := preload("../types/write_report.gd")


class _Args extends "../types/record.gd":
	var path: String
	## The whole text.
	var source: String:
		set(given):
			source = given
			has_source = true
	var has_source := false
	## Applied in order; each old_text must occur exactly once.
	var edits: Array[_TextEdit]:
		set(given):
			edits = given
			has_edits = true
	var has_edits := false
	## A copied folder gets new uids, and uses its own files.
	var copy_of: String:
		set(given):
			copy_of = given
			has_copy_of = true
	var has_copy_of := false

	func _init(p_path: String) -> void:
		path = p_path

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["path"])
		if json.has("source"):
			record.source = json["source"]
		if json.has("edits"):
			record.edits = _records(json["edits"], _TextEdit)
		if json.has("copy_of"):
			record.copy_of = json["copy_of"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		if has_source:
			json["source"] = source
		if has_edits or not edits.is_empty():
			json["edits"] = to_jsons(edits)
		if has_copy_of:
			json["copy_of"] = copy_of
		return json


class _Result extends "../types/record.gd":
	var write_report: _WriteReport

	func _init(p_write_report: _WriteReport) -> void:
		write_report = p_write_report

	static func from_json(json: Dictionary) -> _Result:
		var record := new(_WriteReport.from_json(json))
		return record

	func to_json() -> Dictionary:
		var json := {}
		json.merge(write_report.to_json())
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"path":{"required":true,"kind":"string","max":4096,"format":"file_path"},"source":{"kind":"string","max":1000000},"edits":{"kind":"array","max":256,"items":{"kind":"object","fields":{"old_text":{"required":true,"kind":"string","min":1,"max":1000000},"new_text":{"required":true,"kind":"string"}}}},"copy_of":{"kind":"string","max":4096,"format":"file_path"}}}
