# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_play.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Enums := preload("../types/enums.gd")
const _GameSetup := preload("../types/game_setup.gd")
const _GameError := preload("../types/game_error.gd")


class _Args extends "../types/record.gd":
	## By default the main scene, else the edited one.
	var scene_path: String:
		set(given):
			scene_path = given
			has_scene_path = true
	var has_scene_path := false
	## Hold it before the first frame, for godot_step.
	var frozen: bool:
		set(given):
			frozen = given
			has_frozen = true
	var has_frozen := false
	var seed: int:
		set(given):
			seed = given
			has_seed = true
	var has_seed := false
	## No window: faster, no pictures.
	var headless: bool:
		set(given):
			headless = given
			has_headless = true
	var has_headless := false
	## By default real.
	var user_data: _Enums._UserData = _Enums._UserData.COPY:
		set(given):
			user_data = given
			has_user_data = true
	var has_user_data := false
	var game_setup: _GameSetup
	## The user plays; godot_stop returns it as a playtest.
	var record_: bool:
		set(given):
			record_ = given
			has_record_ = true
	var has_record_ := false

	func _init(p_game_setup: _GameSetup) -> void:
		game_setup = p_game_setup

	static func from_json(json: Dictionary) -> _Args:
		var record := new(_GameSetup.from_json(json))
		if json.has("scene_path"):
			record.scene_path = json["scene_path"]
		if json.has("frozen"):
			record.frozen = json["frozen"]
		if json.has("seed"):
			record.seed = json["seed"]
		if json.has("headless"):
			record.headless = json["headless"]
		if json.has("user_data"):
			record.user_data = _Enums.USER_DATA_WORDS.find(json["user_data"]) as _Enums._UserData
		if json.has("record"):
			record.record_ = json["record"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_scene_path:
			json["scene_path"] = scene_path
		if has_frozen:
			json["frozen"] = frozen
		if has_seed:
			json["seed"] = seed
		if has_headless:
			json["headless"] = headless
		if has_user_data:
			json["user_data"] = _Enums.USER_DATA_WORDS[user_data]
		json.merge(game_setup.to_json())
		if has_record_:
			json["record"] = record_
		return json


class _Result extends "../types/record.gd":
	var scene_path: String
	## Pass it again to repeat the run.
	var seed: int
	var frozen: bool
	var headless: bool
	var autoloads: PackedStringArray
	## The files that Play saved first.
	var saved: PackedStringArray
	## Errors that the game logged since the last report.
	var errors: Array[_GameError]

	func _init(p_scene_path: String, p_seed: int, p_frozen: bool, p_headless: bool, p_autoloads: PackedStringArray, p_saved: PackedStringArray, p_errors: Array[_GameError]) -> void:
		scene_path = p_scene_path
		seed = p_seed
		frozen = p_frozen
		headless = p_headless
		autoloads = p_autoloads
		saved = p_saved
		errors = p_errors

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["scene_path"], json["seed"], json["frozen"], json["headless"], json["autoloads"], json["saved"], _records(json["errors"], _GameError))
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["scene_path"] = scene_path
		json["seed"] = seed
		json["frozen"] = frozen
		json["headless"] = headless
		json["autoloads"] = Array(autoloads)
		json["saved"] = Array(saved)
		json["errors"] = to_jsons(errors)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"scene_path":{"kind":"string","max":4096,"format":"file_path"},"frozen":{"kind":"boolean"},"seed":{"kind":"integer"},"headless":{"kind":"boolean"},"user_data":{"kind":"enum","values":["copy","empty","real"]},"window_size":{"kind":"string","max":4096,"format":"window_size"},"locale":{"kind":"string","max":4096,"format":"locale"},"arguments":{"kind":"array","max":64,"items":{"kind":"string","min":1,"max":4096}},"record":{"kind":"boolean"}}}
