# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_playtest.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Enums := preload("../types/enums.gd")
const _PlaytestPlan := preload("../types/playtest_plan.gd")
const _StepResult := preload("../types/step_result.gd")
const _GameError := preload("../types/game_error.gd")


class _Args extends "../types/record.gd":
	var playtest_plan: _PlaytestPlan
	## No window: faster, no pictures.
	var headless: bool:
		set(given):
			headless = given
			has_headless = true
	var has_headless := false
	## Its user://, by default a copy.
	var user_data: _Enums._UserData = _Enums._UserData.COPY:
		set(given):
			user_data = given
			has_user_data = true
	var has_user_data := false
	## Keep the test as this .json file.
	var save_path: String:
		set(given):
			save_path = given
			has_save_path = true
	var has_save_path := false
	## Replay a kept test.
	var path: String:
		set(given):
			path = given
			has_path = true
	var has_path := false

	func _init(p_playtest_plan: _PlaytestPlan) -> void:
		playtest_plan = p_playtest_plan

	static func from_json(json: Dictionary) -> _Args:
		var record := new(_PlaytestPlan.from_json(json))
		if json.has("headless"):
			record.headless = json["headless"]
		if json.has("user_data"):
			record.user_data = _Enums.USER_DATA_WORDS.find(json["user_data"]) as _Enums._UserData
		if json.has("save_path"):
			record.save_path = json["save_path"]
		if json.has("path"):
			record.path = json["path"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json.merge(playtest_plan.to_json())
		if has_headless:
			json["headless"] = headless
		if has_user_data:
			json["user_data"] = _Enums.USER_DATA_WORDS[user_data]
		if has_save_path:
			json["save_path"] = save_path
		if has_path:
			json["path"] = path
		return json


class _Result extends "../types/record.gd":
	var passed: bool
	var failures: PackedStringArray
	## Those that ran; the first that fails ends the test.
	var steps: Array[_StepResult]
	## What Play saved first, and the kept test.
	var saved: PackedStringArray
	## Errors that the game logged since the last report.
	var errors: Array[_GameError]

	func _init(p_passed: bool, p_failures: PackedStringArray, p_steps: Array[_StepResult], p_saved: PackedStringArray, p_errors: Array[_GameError]) -> void:
		passed = p_passed
		failures = p_failures
		steps = p_steps
		saved = p_saved
		errors = p_errors

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["passed"], json["failures"], _records(json["steps"], _StepResult), json["saved"], _records(json["errors"], _GameError))
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["passed"] = passed
		json["failures"] = Array(failures)
		json["steps"] = to_jsons(steps)
		json["saved"] = Array(saved)
		json["errors"] = to_jsons(errors)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"scene_path":{"kind":"string","max":4096,"format":"file_path"},"seed":{"kind":"integer"},"allow_errors":{"kind":"boolean"},"steps":{"kind":"array","min":1,"max":64,"items":{"kind":"object","fields":{"set":{"kind":"array","max":32,"items":{"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"property":{"required":true,"kind":"string","min":1,"max":4096},"value":{"required":true,"kind":"value"}}}},"frames":{"kind":"integer","min":1,"max":216000},"inputs":{"kind":"array","max":1024,"items":{"kind":"object","fields":{"action":{"kind":"string","min":1,"max":4096},"event":{"kind":"string","min":1,"max":4096},"text":{"kind":"string","min":1,"max":4096},"click":{"kind":"string","max":4096,"format":"node_path"},"position":{"kind":"array","min":2,"max":2,"items":{"kind":"number"}},"motion":{"kind":"array","min":2,"max":2,"items":{"kind":"number"}},"frame":{"kind":"integer","min":0,"max":216000},"hold":{"kind":"integer","min":1,"max":216000},"strength":{"kind":"number","min":0.001,"max":1}}}},"until":{"kind":"object","fields":{"node_path":{"kind":"string","max":4096,"format":"node_path"},"property":{"kind":"string","min":1,"max":4096},"comparison":{"kind":"enum","values":["==","!=","<","<=",">",">=","exists","absent"]},"value":{"kind":"value"},"tolerance":{"kind":"number","min":0},"signal":{"kind":"string","min":1,"max":4096}}},"watch":{"kind":"array","max":32,"items":{"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"property":{"kind":"string","min":1,"max":4096},"signal":{"kind":"string","min":1,"max":4096},"trace":{"kind":"boolean"}}}},"screenshots":{"kind":"integer","min":0,"max":16},"profile":{"kind":"boolean"},"expect":{"kind":"array","max":32,"items":{"kind":"object","fields":{"node_path":{"kind":"string","max":4096,"format":"node_path"},"property":{"kind":"string","min":1,"max":4096},"comparison":{"kind":"enum","values":["==","!=","<","<=",">",">=","exists","absent"]},"value":{"kind":"value"},"tolerance":{"kind":"number","min":0},"signal":{"kind":"string","min":1,"max":4096}}}}}}},"headless":{"kind":"boolean"},"user_data":{"kind":"enum","values":["copy","empty","real"]},"save_path":{"kind":"string","max":4096,"format":"file_path"},"path":{"kind":"string","max":4096,"format":"file_path"}}}
