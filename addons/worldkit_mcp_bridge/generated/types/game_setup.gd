# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's game_setup.

const _GameSetup := preload("game_setup.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


## "1280x720"
var window_size: String:
	set(given):
		window_size = given
		has_window_size = true
var has_window_size := false
var locale: String:
	set(given):
		locale = given
		has_locale = true
var has_locale := false
var arguments: PackedStringArray:
	set(given):
		arguments = given
		has_arguments = true
var has_arguments := false

static func from_json(json: Dictionary) -> _GameSetup:
	var record := new()
	if json.has("window_size"):
		record.window_size = json["window_size"]
	if json.has("locale"):
		record.locale = json["locale"]
	if json.has("arguments"):
		record.arguments = json["arguments"]
	return record

func to_json() -> Dictionary:
	var json := {}
	if has_window_size:
		json["window_size"] = window_size
	if has_locale:
		json["locale"] = locale
	if has_arguments or not arguments.is_empty():
		json["arguments"] = Array(arguments)
	return json
