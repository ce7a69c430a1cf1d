# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_get_logs.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Enums := preload("../types/enums.gd")
const _LogEntry := preload("../types/log_entry.gd")


class _Args extends "../types/record.gd":
	## This and worse.
	var severity: _Enums._Severity = _Enums._Severity.INFO:
		set(given):
			severity = given
			has_severity = true
	var has_severity := false
	## Skip to the last page.
	var latest: bool:
		set(given):
			latest = given
			has_latest = true
	var has_latest := false
	## From the previous page.
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false
	## game: the running game.
	var target: _Enums._Target = _Enums._Target.EDITOR:
		set(given):
			target = given
			has_target = true
	var has_target := false

	static func from_json(json: Dictionary) -> _Args:
		var record := new()
		if json.has("severity"):
			record.severity = _Enums.SEVERITY_WORDS.find(json["severity"]) as _Enums._Severity
		if json.has("latest"):
			record.latest = json["latest"]
		if json.has("cursor"):
			record.cursor = json["cursor"]
		if json.has("target"):
			record.target = _Enums.TARGET_WORDS.find(json["target"]) as _Enums._Target
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_severity:
			json["severity"] = _Enums.SEVERITY_WORDS[severity]
		if has_latest:
			json["latest"] = latest
		if has_cursor:
			json["cursor"] = cursor
		if has_target:
			json["target"] = _Enums.TARGET_WORDS[target]
		return json


class _Result extends "../types/record.gd":
	var entries: Array[_LogEntry]
	var truncated: bool
	var cursor: String
	## Older entries that were dropped, or passed over by `latest`.
	var skipped: int:
		set(given):
			skipped = given
			has_skipped = true
	var has_skipped := false

	func _init(p_entries: Array[_LogEntry], p_truncated: bool, p_cursor: String) -> void:
		entries = p_entries
		truncated = p_truncated
		cursor = p_cursor

	static func from_json(json: Dictionary) -> _Result:
		var record := new(_records(json["entries"], _LogEntry), json["truncated"], json["cursor"])
		if json.has("skipped"):
			record.skipped = json["skipped"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["entries"] = to_jsons(entries)
		json["truncated"] = truncated
		json["cursor"] = cursor
		if has_skipped:
			json["skipped"] = skipped
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"severity":{"kind":"enum","values":["info","warning","error"]},"latest":{"kind":"boolean"},"cursor":{"kind":"string","min":1,"max":4096},"target":{"kind":"enum","values":["editor","game"]}}}
