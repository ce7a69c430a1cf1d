# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_explore.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Enums := preload("../types/enums.gd")
const _ExploreAims := preload("../types/explore_aims.gd")


class _Args extends "../types/record.gd":
	var scene_path: String:
		set(given):
			scene_path = given
			has_scene_path = true
	var has_scene_path := false
	var explore_aims: _ExploreAims
	## Actions or keys; by default the game's.
	var actions: PackedStringArray:
		set(given):
			actions = given
			has_actions = true
	var has_actions := false
	var seconds: float:
		set(given):
			seconds = given
			has_seconds = true
	var has_seconds := false
	var seed: int:
		set(given):
			seed = given
			has_seed = true
	var has_seed := false
	## Search on.
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false

	func _init(p_explore_aims: _ExploreAims) -> void:
		explore_aims = p_explore_aims

	static func from_json(json: Dictionary) -> _Args:
		var record := new(_ExploreAims.from_json(json))
		if json.has("scene_path"):
			record.scene_path = json["scene_path"]
		if json.has("actions"):
			record.actions = json["actions"]
		if json.has("seconds"):
			record.seconds = json["seconds"]
		if json.has("seed"):
			record.seed = json["seed"]
		if json.has("cursor"):
			record.cursor = json["cursor"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_scene_path:
			json["scene_path"] = scene_path
		json.merge(explore_aims.to_json())
		if has_actions or not actions.is_empty():
			json["actions"] = Array(actions)
		if has_seconds:
			json["seconds"] = seconds
		if has_seed:
			json["seed"] = seed
		if has_cursor:
			json["cursor"] = cursor
		return json


class _Nearest extends "../types/record.gd":
	var message: String
	var position: Variant:
		set(given):
			position = given
			has_position = true
	var has_position := false
	var frame: int

	func _init(p_message: String, p_frame: int) -> void:
		message = p_message
		frame = p_frame

	static func from_json(json: Dictionary) -> _Nearest:
		var record := new(json["message"], json["frame"])
		if json.has("position"):
			record.position = json["position"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["message"] = message
		if has_position:
			json["position"] = position
		json["frame"] = frame
		return json


class _Finding extends "../types/record.gd":
	var kind: _Enums._FindingKind
	var message: String
	var path: String:
		set(given):
			path = given
			has_path = true
	var has_path := false
	var line: int:
		set(given):
			line = given
			has_line = true
	var has_line := false
	## Fails while the fault is there.
	var playtest: Dictionary

	func _init(p_kind: _Enums._FindingKind, p_message: String, p_playtest: Dictionary) -> void:
		kind = p_kind
		message = p_message
		playtest = p_playtest

	static func from_json(json: Dictionary) -> _Finding:
		var record := new(_Enums.FINDING_KIND_WORDS.find(json["kind"]) as _Enums._FindingKind, json["message"], json["playtest"])
		if json.has("path"):
			record.path = json["path"]
		if json.has("line"):
			record.line = json["line"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["kind"] = _Enums.FINDING_KIND_WORDS[kind]
		json["message"] = message
		if has_path:
			json["path"] = path
		if has_line:
			json["line"] = line
		json["playtest"] = playtest
		return json


class _Result extends "../types/record.gd":
	## With a goal. False only says that no way was found.
	var reached: bool:
		set(given):
			reached = given
			has_reached = true
	var has_reached := false
	## The arguments of godot_playtest.
	var playtest: Dictionary:
		set(given):
			playtest = given
			has_playtest = true
	var has_playtest := false
	## How near it came to the goal.
	var nearest: _Nearest
	## All of this search so far.
	var findings: Array[_Finding]
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false
	var seed: int
	var states: int
	## Played in all.
	var frames: int
	## What it played with.
	var actions: PackedStringArray
	## The players and values that made states new.
	var state: PackedStringArray
	## The files that Play saved first.
	var saved: PackedStringArray

	func _init(p_findings: Array[_Finding], p_seed: int, p_states: int, p_frames: int, p_actions: PackedStringArray, p_state: PackedStringArray, p_saved: PackedStringArray) -> void:
		findings = p_findings
		seed = p_seed
		states = p_states
		frames = p_frames
		actions = p_actions
		state = p_state
		saved = p_saved

	static func from_json(json: Dictionary) -> _Result:
		var record := new(_records(json["findings"], _Finding), json["seed"], json["states"], json["frames"], json["actions"], json["state"], json["saved"])
		if json.has("reached"):
			record.reached = json["reached"]
		if json.has("playtest"):
			record.playtest = json["playtest"]
		if json.has("nearest"):
			record.nearest = _Nearest.from_json(json["nearest"])
		if json.has("cursor"):
			record.cursor = json["cursor"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_reached:
			json["reached"] = reached
		if has_playtest or not playtest.is_empty():
			json["playtest"] = playtest
		if nearest != null:
			json["nearest"] = nearest.to_json()
		json["findings"] = to_jsons(findings)
		if has_cursor:
			json["cursor"] = cursor
		json["seed"] = seed
		json["states"] = states
		json["frames"] = frames
		json["actions"] = Array(actions)
		json["state"] = Array(state)
		json["saved"] = Array(saved)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"scene_path":{"kind":"string","max":4096,"format":"file_path"},"goal":{"kind":"object","fields":{"node_path":{"kind":"string","max":4096,"format":"node_path"},"property":{"kind":"string","min":1,"max":4096},"comparison":{"kind":"enum","values":["==","!=","<","<=",">",">=","exists","absent"]},"value":{"kind":"value"},"tolerance":{"kind":"number","min":0},"signal":{"kind":"string","min":1,"max":4096}}},"never":{"kind":"array","max":32,"items":{"kind":"object","fields":{"node_path":{"kind":"string","max":4096,"format":"node_path"},"property":{"kind":"string","min":1,"max":4096},"comparison":{"kind":"enum","values":["==","!=","<","<=",">",">=","exists","absent"]},"value":{"kind":"value"},"tolerance":{"kind":"number","min":0},"signal":{"kind":"string","min":1,"max":4096}}}},"state":{"kind":"array","max":32,"items":{"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"property":{"required":true,"kind":"string","min":1,"max":4096},"step":{"kind":"number","min":0}}}},"actions":{"kind":"array","max":32,"items":{"kind":"string","min":1,"max":4096}},"seconds":{"kind":"number","min":0.1},"seed":{"kind":"integer"},"cursor":{"kind":"string","min":1,"max":4096}}}
