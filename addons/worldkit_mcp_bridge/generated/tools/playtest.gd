# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_playtest.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Enums := preload("../types/enums.gd")
const _PlaytestPlan := preload("../types/playtest_plan.gd")
const _StepResult := preload("../types/step_result.gd")
const _GameError := preload("../types/game_error.gd")
const _ScriptLine := preload("../types/script_line.gd")


class _Args extends "../types/record.gd":
	## GDScript with func run(game). await game.frames(n), hold(action, n), until(callable or signal, n), click(text or path), restart(), step({as godot_step}). No await: press(action), release(action), node(path), expect(ok, message), snapshot(name, value), trace(name, [paths]), picture().
	var source: String:
		set(given):
			source = given
			has_source = true
	var has_source := false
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
	## Keep the test as this .gd or .json.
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
	var update_snapshots: bool:
		set(given):
			update_snapshots = given
			has_update_snapshots = true
	var has_update_snapshots := false
	var real_time: bool:
		set(given):
			real_time = given
			has_real_time = true
	var has_real_time := false

	func _init(p_playtest_plan: _PlaytestPlan) -> void:
		playtest_plan = p_playtest_plan

	static func from_json(json: Dictionary) -> _Args:
		var record := new(_PlaytestPlan.from_json(json))
		if json.has("source"):
			record.source = json["source"]
		if json.has("headless"):
			record.headless = json["headless"]
		if json.has("user_data"):
			record.user_data = _Enums.USER_DATA_WORDS.find(json["user_data"]) as _Enums._UserData
		if json.has("save_path"):
			record.save_path = json["save_path"]
		if json.has("path"):
			record.path = json["path"]
		if json.has("update_snapshots"):
			record.update_snapshots = json["update_snapshots"]
		if json.has("real_time"):
			record.real_time = json["real_time"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_source:
			json["source"] = source
		json.merge(playtest_plan.to_json())
		if has_headless:
			json["headless"] = headless
		if has_user_data:
			json["user_data"] = _Enums.USER_DATA_WORDS[user_data]
		if has_save_path:
			json["save_path"] = save_path
		if has_path:
			json["path"] = path
		if has_update_snapshots:
			json["update_snapshots"] = update_snapshots
		if has_real_time:
			json["real_time"] = real_time
		return json


class _Snapshot extends "../types/record.gd":
	var name: String
	var path: String
	var outcome: _Enums._SnapshotOutcome

	func _init(p_name: String, p_path: String, p_outcome: _Enums._SnapshotOutcome) -> void:
		name = p_name
		path = p_path
		outcome = p_outcome

	static func from_json(json: Dictionary) -> _Snapshot:
		var record := new(json["name"], json["path"], _Enums.SNAPSHOT_OUTCOME_WORDS.find(json["outcome"]) as _Enums._SnapshotOutcome)
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["name"] = name
		json["path"] = path
		json["outcome"] = _Enums.SNAPSHOT_OUTCOME_WORDS[outcome]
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
	## What a script's `run` returned.
	var value: Variant:
		set(given):
			value = given
			has_value = true
	var has_value := false
	## Where a script ended, counted from its last restart.
	var frame: int:
		set(given):
			frame = given
			has_frame = true
	var has_frame := false
	## The script's line.
	var failed_at: _ScriptLine
	## Its variables there.
	var locals: Dictionary:
		set(given):
			locals = given
			has_locals = true
	var has_locals := false
	## The last lines that the script and its game printed.
	var prints: PackedStringArray:
		set(given):
			prints = given
			has_prints = true
	var has_prints := false
	var snapshots: Array[_Snapshot]:
		set(given):
			snapshots = given
			has_snapshots = true
	var has_snapshots := false

	func _init(p_passed: bool, p_failures: PackedStringArray, p_steps: Array[_StepResult], p_saved: PackedStringArray, p_errors: Array[_GameError]) -> void:
		passed = p_passed
		failures = p_failures
		steps = p_steps
		saved = p_saved
		errors = p_errors

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["passed"], json["failures"], _records(json["steps"], _StepResult), json["saved"], _records(json["errors"], _GameError))
		if json.has("value"):
			record.value = json["value"]
		if json.has("frame"):
			record.frame = json["frame"]
		if json.has("failed_at"):
			record.failed_at = _ScriptLine.from_json(json["failed_at"])
		if json.has("locals"):
			record.locals = json["locals"]
		if json.has("prints"):
			record.prints = json["prints"]
		if json.has("snapshots"):
			record.snapshots = _records(json["snapshots"], _Snapshot)
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["passed"] = passed
		json["failures"] = Array(failures)
		json["steps"] = to_jsons(steps)
		json["saved"] = Array(saved)
		json["errors"] = to_jsons(errors)
		if has_value:
			json["value"] = value
		if has_frame:
			json["frame"] = frame
		if failed_at != null:
			json["failed_at"] = failed_at.to_json()
		if has_locals or not locals.is_empty():
			json["locals"] = locals
		if has_prints or not prints.is_empty():
			json["prints"] = Array(prints)
		if has_snapshots or not snapshots.is_empty():
			json["snapshots"] = to_jsons(snapshots)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"source":{"kind":"string","min":1},"scene_path":{"kind":"string","max":4096,"format":"file_path"},"seed":{"kind":"integer"},"allow_errors":{"kind":"boolean"},"window_size":{"kind":"string","max":4096,"format":"window_size"},"locale":{"kind":"string","max":4096,"format":"locale"},"arguments":{"kind":"array","max":64,"items":{"kind":"string","min":1,"max":4096}},"steps":{"kind":"array","min":1,"max":64,"items":{"kind":"object","fields":{"set":{"kind":"array","max":32,"items":{"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"property":{"required":true,"kind":"string","min":1,"max":4096},"value":{"required":true,"kind":"value"}}}},"frames":{"kind":"integer","min":1,"max":216000},"inputs":{"kind":"array","max":1024,"items":{"kind":"object","fields":{"action":{"kind":"string","min":1,"max":4096},"event":{"kind":"string","min":1,"max":4096},"text":{"kind":"string","min":1,"max":4096},"click":{"kind":"string","max":4096,"format":"node_path"},"position":{"kind":"array","min":2,"max":2,"items":{"kind":"number"}},"motion":{"kind":"array","min":2,"max":2,"items":{"kind":"number"}},"frame":{"kind":"integer","min":0,"max":216000},"hold":{"kind":"integer","min":1,"max":216000},"strength":{"kind":"number","min":0.001,"max":1},"repeat":{"kind":"integer","min":1,"max":1024},"every":{"kind":"integer","min":1,"max":216000}}}},"until":{"kind":"object","fields":{"node_path":{"kind":"string","max":4096,"format":"node_path"},"property":{"kind":"string","min":1,"max":4096},"comparison":{"kind":"enum","values":["==","!=","<","<=",">",">=","exists","absent"]},"value":{"kind":"value"},"tolerance":{"kind":"number","min":0},"signal":{"kind":"string","min":1,"max":4096}}},"watch":{"kind":"array","max":32,"items":{"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"property":{"kind":"string","min":1,"max":4096},"signal":{"kind":"string","min":1,"max":4096}}}},"screenshots":{"kind":"integer","min":0,"max":16},"profile":{"kind":"boolean"},"expect":{"kind":"array","max":32,"items":{"kind":"object","fields":{"node_path":{"kind":"string","max":4096,"format":"node_path"},"property":{"kind":"string","min":1,"max":4096},"comparison":{"kind":"enum","values":["==","!=","<","<=",">",">=","exists","absent"]},"value":{"kind":"value"},"tolerance":{"kind":"number","min":0},"signal":{"kind":"string","min":1,"max":4096}}}}}}},"headless":{"kind":"boolean"},"user_data":{"kind":"enum","values":["copy","empty","real"]},"save_path":{"kind":"string","max":4096,"format":"file_path"},"path":{"kind":"string","max":4096,"format":"file_path"},"update_snapshots":{"kind":"boolean"},"real_time":{"kind":"boolean"}}}
