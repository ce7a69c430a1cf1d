# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_call_method.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _GameError := preload("../types/game_error.gd")


class _Args extends "../types/record.gd":
	var node_path: String:
		set(given):
			node_path = given
			has_node_path = true
	var has_node_path := false
	## Or a project's class or script, or a singleton.
	var type: String:
		set(given):
			type = given
			has_type = true
	var has_type := false
	var method: String
	## As text.
	var arguments: Array:
		set(given):
			arguments = given
			has_arguments = true
	var has_arguments := false

	func _init(p_method: String) -> void:
		method = p_method

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["method"])
		if json.has("node_path"):
			record.node_path = json["node_path"]
		if json.has("type"):
			record.type = json["type"]
		if json.has("arguments"):
			record.arguments = json["arguments"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_node_path:
			json["node_path"] = node_path
		if has_type:
			json["type"] = type
		json["method"] = method
		if has_arguments or not arguments.is_empty():
			json["arguments"] = arguments
		return json


class _Result extends "../types/record.gd":
	var value: Variant
	## The script variables of a value that is an object.
	var variables: Dictionary:
		set(given):
			variables = given
			has_variables = true
	var has_variables := false
	## How long the call took.
	var ms: float
	## Errors that the game logged since the last report.
	var errors: Array[_GameError]

	func _init(p_value: Variant, p_ms: float, p_errors: Array[_GameError]) -> void:
		value = p_value
		ms = p_ms
		errors = p_errors

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["value"], json["ms"], _records(json["errors"], _GameError))
		if json.has("variables"):
			record.variables = json["variables"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["value"] = value
		if has_variables or not variables.is_empty():
			json["variables"] = variables
		json["ms"] = ms
		json["errors"] = to_jsons(errors)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"node_path":{"kind":"string","max":4096,"format":"node_path"},"type":{"kind":"string","min":1,"max":4096},"method":{"required":true,"kind":"string","min":1,"max":4096},"arguments":{"kind":"array","max":32,"items":{"kind":"value"}}}}
