# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_step.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _StepInput := preload("../types/step_input.gd")
const _Condition := preload("../types/condition.gd")
const _Watch := preload("../types/watch.gd")
const _StepResult := preload("../types/step_result.gd")


class _Args extends "../types/record.gd":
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

	static func from_json(json: Dictionary) -> _Args:
		var record := new()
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
		return record

	func to_json() -> Dictionary:
		var json := {}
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
	var step_result: _StepResult
	## Errors that the game logged since the last report.
	var errors: Array[_Error]

	func _init(p_step_result: _StepResult, p_errors: Array[_Error]) -> void:
		step_result = p_step_result
		errors = p_errors

	static func from_json(json: Dictionary) -> _Result:
		var record := new(_StepResult.from_json(json), _records(json["errors"], _Error))
		return record

	func to_json() -> Dictionary:
		var json := {}
		json.merge(step_result.to_json())
		json["errors"] = _jsons(errors)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"frames":{"kind":"integer","min":1,"max":216000},"inputs":{"kind":"array","max":1024,"items":{"kind":"object","fields":{"action":{"kind":"string","min":1,"max":4096},"event":{"kind":"string","min":1,"max":4096},"text":{"kind":"string","min":1,"max":4096},"click":{"kind":"string","max":4096,"format":"node_path"},"position":{"kind":"array","min":2,"max":2,"items":{"kind":"number"}},"motion":{"kind":"array","min":2,"max":2,"items":{"kind":"number"}},"frame":{"kind":"integer","min":0,"max":216000},"hold":{"kind":"integer","min":1,"max":216000},"strength":{"kind":"number","min":0.001,"max":1}}}},"until":{"kind":"object","fields":{"node_path":{"kind":"string","max":4096,"format":"node_path"},"property":{"kind":"string","min":1,"max":4096},"comparison":{"kind":"enum","values":["==","!=","<","<=",">",">=","exists","absent"]},"value":{"kind":"value"},"tolerance":{"kind":"number","min":0},"signal":{"kind":"string","min":1,"max":4096}}},"watch":{"kind":"array","max":32,"items":{"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"property":{"kind":"string","min":1,"max":4096},"signal":{"kind":"string","min":1,"max":4096}}}},"screenshots":{"kind":"integer","min":0,"max":16},"profile":{"kind":"boolean"}}}
