# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's explore_aims.

const _ExploreAims := preload("explore_aims.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Condition := preload("condition.gd")
const _StateHint := preload("state_hint.gd")

var goal: _Condition
var never: Array[_Condition]:
	set(given):
		never = given
		has_never = true
var has_never := false
## Values that make a state new.
var state: Array[_StateHint]:
	set(given):
		state = given
		has_state = true
var has_state := false

static func from_json(json: Dictionary) -> _ExploreAims:
	var record := new()
	if json.has("goal"):
		record.goal = _Condition.from_json(json["goal"])
	if json.has("never"):
		record.never = _records(json["never"], _Condition)
	if json.has("state"):
		record.state = _records(json["state"], _StateHint)
	return record

func to_json() -> Dictionary:
	var json := {}
	if goal != null:
		json["goal"] = goal.to_json()
	if has_never or not never.is_empty():
		json["never"] = to_jsons(never)
	if has_state or not state.is_empty():
		json["state"] = to_jsons(state)
	return json
