# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_check.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Diagnostic := preload("../types/diagnostic.gd")


class _Args extends "../types/record.gd":
	## A file or folder; by default the project.
	var path: String:
		set(given):
			path = given
			has_path = true
	var has_path := false
	## A draft to check as if it were at path. Nothing is written.
	var source: String:
		set(given):
			source = given
			has_source = true
	var has_source := false
	## Folders or files to leave out.
	var exclude: PackedStringArray:
		set(given):
			exclude = given
			has_exclude = true
	var has_exclude := false
	## An earlier check_token: only what is new since.
	var since: String:
		set(given):
			since = given
			has_since = true
	var has_since := false
	## From the previous page.
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false

	static func from_json(json: Dictionary) -> _Args:
		var record := new()
		if json.has("path"):
			record.path = json["path"]
		if json.has("source"):
			record.source = json["source"]
		if json.has("exclude"):
			record.exclude = json["exclude"]
		if json.has("since"):
			record.since = json["since"]
		if json.has("cursor"):
			record.cursor = json["cursor"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_path:
			json["path"] = path
		if has_source:
			json["source"] = source
		if has_exclude or not exclude.is_empty():
			json["exclude"] = Array(exclude)
		if has_since:
			json["since"] = since
		if has_cursor:
			json["cursor"] = cursor
		return json


class _Result extends "../types/record.gd":
	## The project's own before those in addons/; errors first.
	var diagnostics: Array[_Diagnostic]
	## Over all pages.
	var errors: int
	var warnings: int
	## Files that were checked.
	var files: int
	## Files that there was no time for. Call again to go on.
	var unchecked: int:
		set(given):
			unchecked = given
			has_unchecked = true
	var has_unchecked := false
	## Whether the C# compiler ran; if not, a warning says why. Left out with no C# to check.
	var csharp_compiled: bool:
		set(given):
			csharp_compiled = given
			has_csharp_compiled = true
	var has_csharp_compiled := false
	var check_token: String
	var truncated: bool
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false

	func _init(p_diagnostics: Array[_Diagnostic], p_errors: int, p_warnings: int, p_files: int, p_check_token: String, p_truncated: bool) -> void:
		diagnostics = p_diagnostics
		errors = p_errors
		warnings = p_warnings
		files = p_files
		check_token = p_check_token
		truncated = p_truncated

	static func from_json(json: Dictionary) -> _Result:
		var record := new(_records(json["diagnostics"], _Diagnostic), json["errors"], json["warnings"], json["files"], json["check_token"], json["truncated"])
		if json.has("unchecked"):
			record.unchecked = json["unchecked"]
		if json.has("csharp_compiled"):
			record.csharp_compiled = json["csharp_compiled"]
		if json.has("cursor"):
			record.cursor = json["cursor"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["diagnostics"] = to_jsons(diagnostics)
		json["errors"] = errors
		json["warnings"] = warnings
		json["files"] = files
		if has_unchecked:
			json["unchecked"] = unchecked
		if has_csharp_compiled:
			json["csharp_compiled"] = csharp_compiled
		json["check_token"] = check_token
		json["truncated"] = truncated
		if has_cursor:
			json["cursor"] = cursor
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"path":{"kind":"string","max":4096,"format":"file_path"},"source":{"kind":"string","min":1,"max":1000000},"exclude":{"kind":"array","max":64,"items":{"kind":"string","max":4096,"format":"file_path"}},"since":{"kind":"string","min":1,"max":4096},"cursor":{"kind":"string","min":1,"max":4096}}}
