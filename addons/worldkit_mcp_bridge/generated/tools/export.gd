# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_export.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _NamedValue := preload("../types/named_value.gd")
const _GameError := preload("../types/game_error.gd")


class _Args extends "../types/record.gd":
	## Its name.
	var preset: String:
		set(given):
			preset = given
			has_preset = true
	var has_preset := false
	## Such as res://build/game.x86_64; by default the preset's. A .pck needs no template.
	var path: String:
		set(given):
			path = given
			has_path = true
	var has_path := false
	## Makes the preset if it is missing: Linux, Windows, macOS, Web, Android, iOS or visionOS.
	var platform: String:
		set(given):
			platform = given
			has_platform = true
	var has_platform := false
	## To set, as in export_presets.cfg: exclude_filter, binary_format/embed_pck and so on.
	var options: Array[_NamedValue]:
		set(given):
			options = given
			has_options = true
	var has_options := false
	## A debug build, which reports script errors.
	var debug: bool:
		set(given):
			debug = given
			has_debug = true
	var has_debug := false
	## How long the result runs; by default 2.
	var seconds: int:
		set(given):
			seconds = given
			has_seconds = true
	var has_seconds := false
	## Do not start the result.
	var skip_run: bool:
		set(given):
			skip_run = given
			has_skip_run = true
	var has_skip_run := false
	## Replace the files that a refusal named.
	var confirm: bool:
		set(given):
			confirm = given
			has_confirm = true
	var has_confirm := false
	## Answer with a cursor after this; by default 50.
	var wait_seconds: int:
		set(given):
			wait_seconds = given
			has_wait_seconds = true
	var has_wait_seconds := false
	## Goes on with an export that was not done.
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false

	static func from_json(json: Dictionary) -> _Args:
		var record := new()
		if json.has("preset"):
			record.preset = json["preset"]
		if json.has("path"):
			record.path = json["path"]
		if json.has("platform"):
			record.platform = json["platform"]
		if json.has("options"):
			record.options = _records(json["options"], _NamedValue)
		if json.has("debug"):
			record.debug = json["debug"]
		if json.has("seconds"):
			record.seconds = json["seconds"]
		if json.has("skip_run"):
			record.skip_run = json["skip_run"]
		if json.has("confirm"):
			record.confirm = json["confirm"]
		if json.has("wait_seconds"):
			record.wait_seconds = json["wait_seconds"]
		if json.has("cursor"):
			record.cursor = json["cursor"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_preset:
			json["preset"] = preset
		if has_path:
			json["path"] = path
		if has_platform:
			json["platform"] = platform
		if has_options or not options.is_empty():
			json["options"] = to_jsons(options)
		if has_debug:
			json["debug"] = debug
		if has_seconds:
			json["seconds"] = seconds
		if has_skip_run:
			json["skip_run"] = skip_run
		if has_confirm:
			json["confirm"] = confirm
		if has_wait_seconds:
			json["wait_seconds"] = wait_seconds
		if has_cursor:
			json["cursor"] = cursor
		return json


class _Preset extends "../types/record.gd":
	var name: String
	var platform: String
	## Its export path, as the file has it.
	var path: String
	## The files that a release or a debug build would lack.
	var missing_templates: PackedStringArray

	func _init(p_name: String, p_platform: String, p_path: String, p_missing_templates: PackedStringArray) -> void:
		name = p_name
		platform = p_platform
		path = p_path
		missing_templates = p_missing_templates

	static func from_json(json: Dictionary) -> _Preset:
		var record := new(json["name"], json["platform"], json["path"], json["missing_templates"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["name"] = name
		json["platform"] = platform
		json["path"] = path
		json["missing_templates"] = Array(missing_templates)
		return json


class _Result extends "../types/record.gd":
	## False while the export or its run is under way. `cursor` then goes on.
	var done: bool
	## All presets, or the one that was made or changed.
	var presets: Array[_Preset]:
		set(given):
			presets = given
			has_presets = true
	var has_presets := false
	## What was exported.
	var path: String:
		set(given):
			path = given
			has_path = true
	var has_path := false
	## The files and folders of the build.
	var files: PackedStringArray:
		set(given):
			files = given
			has_files = true
	var has_files := false
	## Their size.
	var bytes: int:
		set(given):
			bytes = given
			has_bytes = true
	var has_bytes := false
	## Files whose unsaved changes the build lacks.
	var unsaved: PackedStringArray:
		set(given):
			unsaved = given
			has_unsaved = true
	var has_unsaved := false
	## The first errors that Godot logged as it exported.
	var export_errors: Array[_GameError]:
		set(given):
			export_errors = given
			has_export_errors = true
	var has_export_errors := false
	## The build started, logged no error and ended with 0. Left out if it was not tried.
	var runs: bool:
		set(given):
			runs = given
			has_runs = true
	var has_runs := false
	## Left out if the build did not end by itself.
	var exit_code: int:
		set(given):
			exit_code = given
			has_exit_code = true
	var has_exit_code := false
	## The first errors that the build logged as it ran.
	var errors: Array[_GameError]:
		set(given):
			errors = given
			has_errors = true
	var has_errors := false
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false

	func _init(p_done: bool) -> void:
		done = p_done

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["done"])
		if json.has("presets"):
			record.presets = _records(json["presets"], _Preset)
		if json.has("path"):
			record.path = json["path"]
		if json.has("files"):
			record.files = json["files"]
		if json.has("bytes"):
			record.bytes = json["bytes"]
		if json.has("unsaved"):
			record.unsaved = json["unsaved"]
		if json.has("export_errors"):
			record.export_errors = _records(json["export_errors"], _GameError)
		if json.has("runs"):
			record.runs = json["runs"]
		if json.has("exit_code"):
			record.exit_code = json["exit_code"]
		if json.has("errors"):
			record.errors = _records(json["errors"], _GameError)
		if json.has("cursor"):
			record.cursor = json["cursor"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["done"] = done
		if has_presets or not presets.is_empty():
			json["presets"] = to_jsons(presets)
		if has_path:
			json["path"] = path
		if has_files or not files.is_empty():
			json["files"] = Array(files)
		if has_bytes:
			json["bytes"] = bytes
		if has_unsaved or not unsaved.is_empty():
			json["unsaved"] = Array(unsaved)
		if has_export_errors or not export_errors.is_empty():
			json["export_errors"] = to_jsons(export_errors)
		if has_runs:
			json["runs"] = runs
		if has_exit_code:
			json["exit_code"] = exit_code
		if has_errors or not errors.is_empty():
			json["errors"] = to_jsons(errors)
		if has_cursor:
			json["cursor"] = cursor
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"preset":{"kind":"string","min":1,"max":4096},"path":{"kind":"string","max":4096,"format":"file_path"},"platform":{"kind":"string","min":1,"max":4096},"options":{"kind":"array","max":1024,"items":{"kind":"object","fields":{"name":{"required":true,"kind":"string","min":1,"max":4096},"value":{"required":true,"kind":"value"}}}},"debug":{"kind":"boolean"},"seconds":{"kind":"integer","min":0,"max":600},"skip_run":{"kind":"boolean"},"confirm":{"kind":"boolean"},"wait_seconds":{"kind":"integer","min":0,"max":50},"cursor":{"kind":"string","min":1,"max":4096}}}
