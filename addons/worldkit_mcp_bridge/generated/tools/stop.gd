# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_stop.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _GameError := preload("../types/game_error.gd")


class _Args extends "../types/record.gd":

	static func from_json(_json: Dictionary) -> _Args:
		var record := new()
		return record

	func to_json() -> Dictionary:
		var json := {}
		return json


class _Result extends "../types/record.gd":
	var was_running: bool
	## Errors that the game logged since the last report.
	var errors: Array[_GameError]

	func _init(p_was_running: bool, p_errors: Array[_GameError]) -> void:
		was_running = p_was_running
		errors = p_errors

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["was_running"], _records(json["errors"], _GameError))
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["was_running"] = was_running
		json["errors"] = to_jsons(errors)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{}}
