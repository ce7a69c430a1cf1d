# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of the probe's call run_step.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _PlaytestStep := preload("../types/playtest_step.gd")
const _StepResult := preload("../types/step_result.gd")


class _Args extends "../types/record.gd":
	var step: _PlaytestStep
	var is_test: bool:
		set(given):
			is_test = given
			has_is_test = true
	var has_is_test := false
	## To note whether a node is ever there.
	var later_paths: PackedStringArray:
		set(given):
			later_paths = given
			has_later_paths = true
	var has_later_paths := false

	func _init(p_step: _PlaytestStep) -> void:
		step = p_step

	static func from_json(json: Dictionary) -> _Args:
		var record := new(_PlaytestStep.from_json(json["step"]))
		if json.has("is_test"):
			record.is_test = json["is_test"]
		if json.has("later_paths"):
			record.later_paths = json["later_paths"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["step"] = step.to_json()
		if has_is_test:
			json["is_test"] = is_test
		if has_later_paths or not later_paths.is_empty():
			json["later_paths"] = Array(later_paths)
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

