# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_build_state_machine.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")



class _State extends "../types/record.gd":
	var name: String
	## By default the state's name.
	var animation: String:
		set(given):
			animation = given
			has_animation = true
	var has_animation := false

	func _init(p_name: String) -> void:
		name = p_name

	static func from_json(json: Dictionary) -> _State:
		var record := new(json["name"])
		if json.has("animation"):
			record.animation = json["animation"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["name"] = name
		if has_animation:
			json["animation"] = animation
		return json


class _Transition extends "../types/record.gd":
	## A state, or Start.
	var from: String
	## A state, or End.
	var to: String
	## With neither this nor at_end, only travel() takes it.
	var condition: String:
		set(given):
			condition = given
			has_condition = true
	var has_condition := false
	## Wait for the animation's end.
	var at_end: bool:
		set(given):
			at_end = given
			has_at_end = true
	var has_at_end := false
	## Seconds.
	var fade: float:
		set(given):
			fade = given
			has_fade = true
	var has_fade := false

	func _init(p_from: String, p_to: String) -> void:
		from = p_from
		to = p_to

	static func from_json(json: Dictionary) -> _Transition:
		var record := new(json["from"], json["to"])
		if json.has("condition"):
			record.condition = json["condition"]
		if json.has("at_end"):
			record.at_end = json["at_end"]
		if json.has("fade"):
			record.fade = json["fade"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["from"] = from
		json["to"] = to
		if has_condition:
			json["condition"] = condition
		if has_at_end:
			json["at_end"] = at_end
		if has_fade:
			json["fade"] = fade
		return json


class _Args extends "../types/record.gd":
	var node_path: String
	var player_path: String
	var states: Array[_State]
	var transitions: Array[_Transition]:
		set(given):
			transitions = given
			has_transitions = true
	var has_transitions := false
	## context.scene_token
	var expected_scene_token: String

	func _init(p_node_path: String, p_player_path: String, p_states: Array[_State], p_expected_scene_token: String) -> void:
		node_path = p_node_path
		player_path = p_player_path
		states = p_states
		expected_scene_token = p_expected_scene_token

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["node_path"], json["player_path"], _records(json["states"], _State), json["expected_scene_token"])
		if json.has("transitions"):
			record.transitions = _records(json["transitions"], _Transition)
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["node_path"] = node_path
		json["player_path"] = player_path
		json["states"] = to_jsons(states)
		if has_transitions or not transitions.is_empty():
			json["transitions"] = to_jsons(transitions)
		json["expected_scene_token"] = expected_scene_token
		return json


class _Result extends "../types/record.gd":
	var path: String
	var conditions: PackedStringArray

	func _init(p_path: String, p_conditions: PackedStringArray) -> void:
		path = p_path
		conditions = p_conditions

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["path"], json["conditions"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["conditions"] = Array(conditions)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"player_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"states":{"required":true,"kind":"array","min":1,"max":256,"items":{"kind":"object","fields":{"name":{"required":true,"kind":"string","min":1,"max":4096},"animation":{"kind":"string","min":1,"max":4096}}}},"transitions":{"kind":"array","max":1024,"items":{"kind":"object","fields":{"from":{"required":true,"kind":"string","min":1,"max":4096},"to":{"required":true,"kind":"string","min":1,"max":4096},"condition":{"kind":"string","min":1,"max":4096},"at_end":{"kind":"boolean"},"fade":{"kind":"number","min":0}}}},"expected_scene_token":{"required":true,"kind":"string","min":1,"max":4096}}}
