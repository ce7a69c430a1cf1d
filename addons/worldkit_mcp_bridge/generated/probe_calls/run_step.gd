# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of the probe's call run_step.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _PlaytestStep := preload("../types/playtest_step.gd")
const _StepResult := preload("../types/step_result.gd")


class _Args extends "../types/record.gd":
	var step: _PlaytestStep

	func _init(p_step: _PlaytestStep) -> void:
		step = p_step

	static func from_json(json: Dictionary) -> _Args:
		var record := new(_PlaytestStep.from_json(json["step"]))
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["step"] = step.to_json()
		return json


class _Result extends "../types/record.gd":
	var step: _StepResult
	## Why each unmet `expect` is not met.
	var failures: PackedStringArray

	func _init(p_step: _StepResult, p_failures: PackedStringArray) -> void:
		step = p_step
		failures = p_failures

	static func from_json(json: Dictionary) -> _Result:
		var record := new(_StepResult.from_json(json["step"]), json["failures"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["step"] = step.to_json()
		json["failures"] = Array(failures)
		return json

