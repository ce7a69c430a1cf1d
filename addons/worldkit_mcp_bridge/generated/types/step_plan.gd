# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's step_plan.

const _StepPlan := preload("step_plan.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _StepInput := preload("step_input.gd")
const _Condition := preload("condition.gd")
const _Watch := preload("watch.gd")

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
## Frame times, slow functions, leaks.
var profile: bool:
	set(given):
		profile = given
		has_profile = true
var has_profile := false

static func from_json(json: Dictionary) -> _StepPlan:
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
		json["inputs"] = to_jsons(inputs)
	if until != null:
		json["until"] = until.to_json()
	if has_watch or not watch.is_empty():
		json["watch"] = to_jsons(watch)
	if has_screenshots:
		json["screenshots"] = screenshots
	if has_profile:
		json["profile"] = profile
	return json
