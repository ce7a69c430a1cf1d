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
	## The scene file to edit, open or not, in place of the token. The user's tab stays.
	var scene: String:
		set(given):
			scene = given
			has_scene = true
	var has_scene := false
	## Save it too; else a closed scene stays open, unsaved.
	var save: bool:
		set(given):
			save = given
			has_save = true
	var has_save := false
	## Overwrite what a refusal named.
	var confirm: bool:
		set(given):
			confirm = given
			has_confirm = true
	var has_confirm := false
	## context.scene_token; required without scene.
	var expected_scene_token: String:
		set(given):
			expected_scene_token = given
			has_expected_scene_token = true
	var has_expected_scene_token := false

	func _init(p_steps: Array[_Step]) -> void:
		steps = p_steps

	static func from_json(json: Dictionary) -> _Args:
		var record := new(_records(json["steps"], _Step))
		if json.has("dry_run"):
			record.dry_run = json["dry_run"]
		if json.has("scene"):
			record.scene = json["scene"]
		if json.has("save"):
			record.save = json["save"]
		if json.has("confirm"):
			record.confirm = json["confirm"]
		if json.has("expected_scene_token"):
			record.expected_scene_token = json["expected_scene_token"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["steps"] = to_jsons(steps)
		if has_dry_run:
			json["dry_run"] = dry_run
		if has_scene:
			json["scene"] = scene
		if has_save:
			json["save"] = save
		if has_confirm:
			json["confirm"] = confirm
		if has_expected_scene_token:
			json["expected_scene_token"] = expected_scene_token
		return json


class _Result extends "../types/record.gd":
	var step_count: int
	var dry_run: bool
	## One for each step, as far as they fit in the reply.
	var results: Array[_StepAnswer]
	var truncated: bool
	## With `scene` or `save`: whether the file has the edits.
	var saved: bool:
		set(given):
			saved = given
			has_saved = true
	var has_saved := false
	## Every file that the save wrote.
	var files: PackedStringArray:
		set(given):
			files = given
			has_files = true
	var has_files := false

	func _init(p_step_count: int, p_dry_run: bool, p_results: Array[_StepAnswer], p_truncated: bool) -> void:
		step_count = p_step_count
		dry_run = p_dry_run
		results = p_results
		truncated = p_truncated

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["step_count"], json["dry_run"], _records(json["results"], _StepAnswer), json["truncated"])
		if json.has("saved"):
			record.saved = json["saved"]
		if json.has("files"):
			record.files = json["files"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["step_count"] = step_count
		json["dry_run"] = dry_run
		json["results"] = to_jsons(results)
		json["truncated"] = truncated
		if has_saved:
			json["saved"] = saved
		if has_files or not files.is_empty():
			json["files"] = Array(files)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"steps":{"required":true,"kind":"array","min":1,"max":1024,"items":{"kind":"object","fields":{"tool":{"required":true,"kind":"string","min":1,"max":4096},"arguments":{"required":true,"kind":"value"}}}},"dry_run":{"kind":"boolean"},"scene":{"kind":"string","max":4096,"format":"file_path"},"save":{"kind":"boolean"},"confirm":{"kind":"boolean"},"expected_scene_token":{"kind":"string","min":1,"max":4096}}}
