# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of the probe's call begin_search.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _ExploreAims := preload("../types/explore_aims.gd")
const _StepInput := preload("../types/step_input.gd")


class _Args extends "../types/record.gd":
	var explore_aims: _ExploreAims
	var actions: PackedStringArray
	## Nothing need be told.
	var is_known: bool

	func _init(p_explore_aims: _ExploreAims, p_actions: PackedStringArray, p_is_known: bool) -> void:
		explore_aims = p_explore_aims
		actions = p_actions
		is_known = p_is_known

	static func from_json(json: Dictionary) -> _Args:
		var record := new(_ExploreAims.from_json(json), json["actions"], json["is_known"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json.merge(explore_aims.to_json())
		json["actions"] = Array(actions)
		json["is_known"] = is_known
		return json


class _Result extends "../types/record.gd":
	var inputs: Array[_StepInput]
	## Of each input.
	var names: PackedStringArray
	var left_out: PackedStringArray
	## A script that names something that does not repeat.
	var unrepeatable: String

	func _init(p_inputs: Array[_StepInput], p_names: PackedStringArray, p_left_out: PackedStringArray, p_unrepeatable: String) -> void:
		inputs = p_inputs
		names = p_names
		left_out = p_left_out
		unrepeatable = p_unrepeatable

	static func from_json(json: Dictionary) -> _Result:
		var record := new(_records(json["inputs"], _StepInput), json["names"], json["left_out"], json["unrepeatable"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["inputs"] = to_jsons(inputs)
		json["names"] = Array(names)
		json["left_out"] = Array(left_out)
		json["unrepeatable"] = unrepeatable
		return json

