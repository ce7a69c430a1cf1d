# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's playtest_step.

const _PlaytestStep := preload("playtest_step.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _StepChange := preload("step_change.gd")
const _StepPlan := preload("step_plan.gd")
const _Condition := preload("condition.gd")

var set_: Array[_StepChange]:
	set(given):
		set_ = given
		has_set_ = true
var has_set_ := false
var step_plan: _StepPlan
var expect: Array[_Condition]:
	set(given):
		expect = given
		has_expect = true
var has_expect := false

func _init(p_step_plan: _StepPlan) -> void:
	step_plan = p_step_plan

static func from_json(json: Dictionary) -> _PlaytestStep:
	var record := new(_StepPlan.from_json(json))
	if json.has("set"):
		record.set_ = _records(json["set"], _StepChange)
	if json.has("expect"):
		record.expect = _records(json["expect"], _Condition)
	return record

func to_json() -> Dictionary:
	var json := {}
	if has_set_ or not set_.is_empty():
		json["set"] = to_jsons(set_)
	json.merge(step_plan.to_json())
	if has_expect or not expect.is_empty():
		json["expect"] = to_jsons(expect)
	return json
