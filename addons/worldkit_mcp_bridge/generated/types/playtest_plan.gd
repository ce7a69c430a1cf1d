# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's playtest_plan.

const _PlaytestPlan := preload("playtest_plan.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _GameSetup := preload("game_setup.gd")
const _PlaytestStep := preload("playtest_step.gd")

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
var game_setup: _GameSetup
## As godot_step. set comes before the frames; expect after them, with conditions like until.
var steps: Array[_PlaytestStep]:
	set(given):
		steps = given
		has_steps = true
var has_steps := false

func _init(p_game_setup: _GameSetup) -> void:
	game_setup = p_game_setup

static func from_json(json: Dictionary) -> _PlaytestPlan:
	var record := new(_GameSetup.from_json(json))
	if json.has("scene_path"):
		record.scene_path = json["scene_path"]
	if json.has("seed"):
		record.seed = json["seed"]
	if json.has("allow_errors"):
		record.allow_errors = json["allow_errors"]
	if json.has("steps"):
		record.steps = _records(json["steps"], _PlaytestStep)
	return record

func to_json() -> Dictionary:
	var json := {}
	if has_scene_path:
		json["scene_path"] = scene_path
	if has_seed:
		json["seed"] = seed
	if has_allow_errors:
		json["allow_errors"] = allow_errors
	json.merge(game_setup.to_json())
	if has_steps or not steps.is_empty():
		json["steps"] = to_jsons(steps)
	return json
