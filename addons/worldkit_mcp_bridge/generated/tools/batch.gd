# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_batch.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _StepAnswer := preload("../types/step_answer.gd")


class _Step extends "../types/record.gd":
	## A tool that edits the scene, such as godot_create_node.
	var tool: String
	## That tool's arguments as a JSON object, without the token.
	var arguments: Variant

	func _init(p_tool: String, p_arguments: Variant) -> void:
		tool = p_tool
		arguments = p_arguments

	static func from_json(json: Dictionary) -> _Step:
		var record := new(json["tool"], json["arguments"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["tool"] = tool
		json["arguments"] = arguments
		return json


class _Args extends "../types/record.gd":
	var steps: Array[_Step]
	## Report the changes and leave nothing.
	var dry_run: bool:
		set(given):
			dry_run = given
			has_dry_run = true
	var has_dry_run := false
	## context.scene_token
	var expected_scene_token: String

	func _init(p_steps: Array[_Step], p_expected_scene_token: String) -> void:
		steps = p_steps
		expected_scene_token = p_expected_scene_token

	static func from_json(json: Dictionary) -> _Args:
		var record := new(_records(json["steps"], _Step), json["expected_scene_token"])
		if json.has("dry_run"):
			record.dry_run = json["dry_run"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["steps"] = to_jsons(steps)
		if has_dry_run:
			json["dry_run"] = dry_run
		json["expected_scene_token"] = expected_scene_token
		return json


class _Result extends "../types/record.gd":
	var step_count: int
	var dry_run: bool
	## One for each step, as far as they fit in the reply.
	var results: Array[_StepAnswer]
	var truncated: bool

	func _init(p_step_count: int, p_dry_run: bool, p_results: Array[_StepAnswer], p_truncated: bool) -> void:
		step_count = p_step_count
		dry_run = p_dry_run
		results = p_results
		truncated = p_truncated

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["step_count"], json["dry_run"], _records(json["results"], _StepAnswer), json["truncated"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["step_count"] = step_count
		json["dry_run"] = dry_run
		json["results"] = to_jsons(results)
		json["truncated"] = truncated
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"steps":{"required":true,"kind":"array","min":1,"max":1024,"items":{"kind":"object","fields":{"tool":{"required":true,"kind":"string","min":1,"max":4096},"arguments":{"required":true,"kind":"value"}}}},"dry_run":{"kind":"boolean"},"expected_scene_token":{"required":true,"kind":"string","min":1,"max":4096}}}
