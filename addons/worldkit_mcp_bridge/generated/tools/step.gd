# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_step.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _StepPlan := preload("../types/step_plan.gd")
const _StepResult := preload("../types/step_result.gd")
const _GameError := preload("../types/game_error.gd")


class _Args extends "../types/record.gd":
	var step_plan: _StepPlan

	func _init(p_step_plan: _StepPlan) -> void:
		step_plan = p_step_plan

	static func from_json(json: Dictionary) -> _Args:
		var record := new(_StepPlan.from_json(json))
		return record

	func to_json() -> Dictionary:
		var json := {}
		json.merge(step_plan.to_json())
		return json


class _Result extends "../types/record.gd":
	var step_result: _StepResult
	## Errors that the game logged since the last report.
	var errors: Array[_GameError]

	func _init(p_step_result: _StepResult, p_errors: Array[_GameError]) -> void:
		step_result = p_step_result
		errors = p_errors

	static func from_json(json: Dictionary) -> _Result:
		var record := new(_StepResult.from_json(json), _records(json["errors"], _GameError))
		return record

	func to_json() -> Dictionary:
		var json := {}
		json.merge(step_result.to_json())
		json["errors"] = to_jsons(errors)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"frames":{"kind":"integer","min":1,"max":216000},"inputs":{"kind":"array","max":1024,"items":{"kind":"object","fields":{"action":{"kind":"string","min":1,"max":4096},"event":{"kind":"string","min":1,"max":4096},"text":{"kind":"string","min":1,"max":4096},"click":{"kind":"string","max":4096,"format":"node_path"},"position":{"kind":"array","min":2,"max":2,"items":{"kind":"number"}},"motion":{"kind":"array","min":2,"max":2,"items":{"kind":"number"}},"frame":{"kind":"integer","min":0,"max":216000},"hold":{"kind":"integer","min":1,"max":216000},"strength":{"kind":"number","min":0.001,"max":1},"repeat":{"kind":"integer","min":1,"max":1024},"every":{"kind":"integer","min":1,"max":216000}}}},"until":{"kind":"object","fields":{"node_path":{"kind":"string","max":4096,"format":"node_path"},"property":{"kind":"string","min":1,"max":4096},"comparison":{"kind":"enum","values":["==","!=","<","<=",">",">=","exists","absent"]},"value":{"kind":"value"},"tolerance":{"kind":"number","min":0},"signal":{"kind":"string","min":1,"max":4096}}},"watch":{"kind":"array","max":32,"items":{"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"property":{"kind":"string","min":1,"max":4096},"signal":{"kind":"string","min":1,"max":4096}}}},"screenshots":{"kind":"integer","min":0,"max":16},"profile":{"kind":"boolean"}}}
