# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_playtest.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _StepInput := preload("../types/step_input.gd")
const _Condition := preload("../types/condition.gd")
const _Watch := preload("../types/watch.gd")
const _StepResult := preload("../types/step_result.gd")


class _Set extends "../types/record.gd":
	var node_path: String
	var property: String
	var value: Variant

	func _init(p_node_path: String, p_property: String, p_value: Variant) -> void:
		node_path = p_node_path
		property = p_property
		value = p_value

	static func from_json(json: Dictionary) -> _Set:
		var record := new(json["node_path"], json["property"], json["value"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["node_path"] = node_path
		json["property"] = property
		json["value"] = value
		return json


class _Step extends "../types/record.gd":
	var set_: Array[_Set]:
		set(given):
			set_ = given
			has_set_ = true
	var has_set_ := false
	## By default as the inputs need, or 600 with until.
	var frames: int:
		set(given):
			frames = given
			has_frames = true
	var has_frames := false
	var inputs: Array[_StepInput]:
		set(given):
			inputs = given
			has_inputs = true
	var has_inputs := false
	## Ends the step early. The property may be "position:x".
	var until: _Condition
	var watch: Array[_Watch]:
		set(given):
			watch = given
			has_watch = true
	var has_watch := false
	## 1: the last frame. More: a contact sheet.
	var screenshots: int:
		set(given):
			screenshots = given
			has_screenshots = true
	var has_screenshots := false
	## Frame times and monitors.
	var profile: bool:
		set(given):
			profile = given
			has_profile = true
	var has_profile := false
	var expect: Array[_Condition]:
		set(given):
			expect = given
			has_expect = true
	var has_expect := false

	static func from_json(json: Dictionary) -> _Step:
		var record := new()
		if json.has("set"):
			record.set_ = _records(json["set"], _Set)
		if json.has("frames"):
			record.frames = json["frames"]
		if json.has("inputs"):
			record.inputs = _records(json["inputs"], _StepInput)
		if json.has("until"):
			record.until = _Condition.from_json(json["until"])
		if json.has("watch"):
			record.watch = _records(json["watch"], _Watch)
		if json.has("screenshots"):
			record.screenshots = json["screenshots"]
		if json.has("profile"):
			record.profile = json["profile"]
		if json.has("expect"):
			record.expect = _records(json["expect"], _Condition)
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_set_ or not set_.is_empty():
			json["set"] = _jsons(set_)
		if has_frames:
			json["frames"] = frames
		if has_inputs or not inputs.is_empty():
			json["inputs"] = _jsons(inputs)
		if until != null:
			json["until"] = until.to_json()
		if has_watch or not watch.is_empty():
			json["watch"] = _jsons(watch)
		if has_screenshots:
			json["screenshots"] = screenshots
		if has_profile:
			json["profile"] = profile
		if has_expect or not expect.is_empty():
			json["expect"] = _jsons(expect)
		return json


class _Args extends "../types/record.gd":
	var scene_path: String:
		set(given):
			scene_path = given
			has_scene_path = true
	var has_scene_path := false
	var seed: int:
		set(given):
			seed = given
			has_seed = true
	var has_seed := false
	var allow_errors: bool:
		set(given):
			allow_errors = given
			has_allow_errors = true
	var has_allow_errors := false
	## As godot_step. set comes before the frames; expect after them, with conditions like until.
	var steps: Array[_Step]:
		set(given):
			steps = given
			has_steps = true
	var has_steps := false
	## No window: faster, no pictures.
	var headless: bool:
		set(given):
			headless = given
			has_headless = true
	var has_headless := false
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

	static func from_json(json: Dictionary) -> _Args:
		var record := new()
		if json.has("scene_path"):
			record.scene_path = json["scene_path"]
		if json.has("seed"):
			record.seed = json["seed"]
		if json.has("allow_errors"):
			record.allow_errors = json["allow_errors"]
		if json.has("steps"):
			record.steps = _records(json["steps"], _Step)
		if json.has("headless"):
			record.headless = json["headless"]
		if json.has("save_path"):
			record.save_path = json["save_path"]
		if json.has("path"):
			record.path = json["path"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_scene_path:
			json["scene_path"] = scene_path
		if has_seed:
			json["seed"] = seed
		if has_allow_errors:
			json["allow_errors"] = allow_errors
		if has_steps or not steps.is_empty():
			json["steps"] = _jsons(steps)
		if has_headless:
			json["headless"] = headless
		if has_save_path:
			json["save_path"] = save_path
		if has_path:
			json["path"] = path
		return json


class _Error extends "../types/record.gd":
	var message: String
	var path: String
	var line: int
	var count: int

	func _init(p_message: String, p_path: String, p_line: int, p_count: int) -> void:
		message = p_message
		path = p_path
		line = p_line
		count = p_count

	static func from_json(json: Dictionary) -> _Error:
		var record := new(json["message"], json["path"], json["line"], json["count"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["message"] = message
		json["path"] = path
		json["line"] = line
		json["count"] = count
		return json


class _Result extends "../types/record.gd":
	var passed: bool
	var failures: PackedStringArray
	## Those that ran; the first that fails ends the test.
	var steps: Array[_StepResult]
	## The scenes and scripts that Play saved first.
	var saved: PackedStringArray
	## Errors that the game logged since the last report.
	var errors: Array[_Error]

	func _init(p_passed: bool, p_failures: PackedStringArray, p_steps: Array[_StepResult], p_saved: PackedStringArray, p_errors: Array[_Error]) -> void:
		passed = p_passed
		failures = p_failures
		steps = p_steps
		saved = p_saved
		errors = p_errors

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["passed"], json["failures"], _records(json["steps"], _StepResult), json["saved"], _records(json["errors"], _Error))
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["passed"] = passed
		json["failures"] = Array(failures)
		json["steps"] = _jsons(steps)
		json["saved"] = Array(saved)
		json["errors"] = _jsons(errors)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"scene_path":{"kind":"string","max":4096,"format":"file_path"},"seed":{"kind":"integer"},"allow_errors":{"kind":"boolean"},"steps":{"kind":"array","min":1,"max":64,"items":{"kind":"object","fields":{"set":{"kind":"array","max":32,"items":{"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"property":{"required":true,"kind":"string","min":1,"max":4096},"value":{"required":true,"kind":"value"}}}},"frames":{"kind":"integer","min":1,"max":216000},"inputs":{"kind":"array","max":1024,"items":{"kind":"object","fields":{"action":{"kind":"string","min":1,"max":4096},"event":{"kind":"string","min":1,"max":4096},"text":{"kind":"string","min":1,"max":4096},"click":{"kind":"string","max":4096,"format":"node_path"},"position":{"kind":"array","min":2,"max":2,"items":{"kind":"number"}},"motion":{"kind":"array","min":2,"max":2,"items":{"kind":"number"}},"frame":{"kind":"integer","min":0,"max":216000},"hold":{"kind":"integer","min":1,"max":216000},"strength":{"kind":"number","min":0.001,"max":1}}}},"until":{"kind":"object","fields":{"node_path":{"kind":"string","max":4096,"format":"node_path"},"property":{"kind":"string","min":1,"max":4096},"comparison":{"kind":"enum","values":["==","!=","<","<=",">",">=","exists","absent"]},"value":{"kind":"value"},"tolerance":{"kind":"number","min":0},"signal":{"kind":"string","min":1,"max":4096}}},"watch":{"kind":"array","max":32,"items":{"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"property":{"kind":"string","min":1,"max":4096},"signal":{"kind":"string","min":1,"max":4096}}}},"screenshots":{"kind":"integer","min":0,"max":16},"profile":{"kind":"boolean"},"expect":{"kind":"array","max":32,"items":{"kind":"object","fields":{"node_path":{"kind":"string","max":4096,"format":"node_path"},"property":{"kind":"string","min":1,"max":4096},"comparison":{"kind":"enum","values":["==","!=","<","<=",">",">=","exists","absent"]},"value":{"kind":"value"},"tolerance":{"kind":"number","min":0},"signal":{"kind":"string","min":1,"max":4096}}}}}}},"headless":{"kind":"boolean"},"save_path":{"kind":"string","max":4096,"format":"file_path"},"path":{"kind":"string","max":4096,"format":"file_path"}}}
