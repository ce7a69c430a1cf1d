# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_stop.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _GameError := preload("../types/game_error.gd")


class _Args extends "../types/record.gd":
	## Keep a recording as this .json.
	var save_path: String:
		set(given):
			save_path = given
			has_save_path = true
	var has_save_path := false

	static func from_json(json: Dictionary) -> _Args:
		var record := new()
		if json.has("save_path"):
			record.save_path = json["save_path"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_save_path:
			json["save_path"] = save_path
		return json


class _Result extends "../types/record.gd":
	var was_running: bool
	## Errors that the game logged since the last report.
	var errors: Array[_GameError]
	## After `record`: arguments of godot_playtest that repeat it.
	var playtest: Dictionary:
		set(given):
			playtest = given
			has_playtest = true
	var has_playtest := false
	var saved: PackedStringArray:
		set(given):
			saved = given
			has_saved = true
	var has_saved := false

	func _init(p_was_running: bool, p_errors: Array[_GameError]) -> void:
		was_running = p_was_running
		errors = p_errors

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["was_running"], _records(json["errors"], _GameError))
		if json.has("playtest"):
			record.playtest = json["playtest"]
		if json.has("saved"):
			record.saved = json["saved"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["was_running"] = was_running
		json["errors"] = to_jsons(errors)
		if has_playtest or not playtest.is_empty():
			json["playtest"] = playtest
		if has_saved or not saved.is_empty():
			json["saved"] = Array(saved)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"save_path":{"kind":"string","max":4096,"format":"file_path"}}}
