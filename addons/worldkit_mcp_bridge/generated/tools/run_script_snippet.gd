# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_run_script_snippet.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Enums := preload("../types/enums.gd")
const _LogEntry := preload("../types/log_entry.gd")


class _Args extends "../types/record.gd":
	## A function body that may await and return; root is the scene's root. Or a script with func run(root).
	var source: String
	## game: the running game.
	var target: _Enums._Target = _Enums._Target.EDITOR:
		set(given):
			target = given
			has_target = true
	var has_target := false

	func _init(p_source: String) -> void:
		source = p_source

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["source"])
		if json.has("target"):
			record.target = _Enums.TARGET_WORDS.find(json["target"]) as _Enums._Target
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["source"] = source
		if has_target:
			json["target"] = _Enums.TARGET_WORDS[target]
		return json


class _Result extends "../types/record.gd":
	var value: Variant
	var prints: PackedStringArray
	## Also warnings. Without `path`, `line` is the snippet's own.
	var errors: Array[_LogEntry]

	func _init(p_value: Variant, p_prints: PackedStringArray, p_errors: Array[_LogEntry]) -> void:
		value = p_value
		prints = p_prints
		errors = p_errors

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["value"], json["prints"], _records(json["errors"], _LogEntry))
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["value"] = value
		json["prints"] = Array(prints)
		json["errors"] = to_jsons(errors)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"source":{"required":true,"kind":"string","min":1,"max":1000000},"target":{"kind":"enum","values":["editor","game"]}}}
