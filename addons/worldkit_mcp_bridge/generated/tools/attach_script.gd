# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_attach_script.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Diagnostic := preload("../types/diagnostic.gd")


class _Args extends "../types/record.gd":
	var node_path: String
	var script_path: String
	## context.scene_token
	var expected_scene_token: String

	func _init(p_node_path: String, p_script_path: String, p_expected_scene_token: String) -> void:
		node_path = p_node_path
		script_path = p_script_path
		expected_scene_token = p_expected_scene_token

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["node_path"], json["script_path"], json["expected_scene_token"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["node_path"] = node_path
		json["script_path"] = script_path
		json["expected_scene_token"] = expected_scene_token
		return json


class _Result extends "../types/record.gd":
	var path: String
	var attached: bool
	## The editor knows the script's base class, and its `class_name` if it has one.
	var class_resolved: bool
	## The script that was replaced.
	var previous: String:
		set(given):
			previous = given
			has_previous = true
	var has_previous := false
	## Left out for a language that is not checked, such as C#.
	var compiled: bool:
		set(given):
			compiled = given
			has_compiled = true
	var has_compiled := false
	var diagnostics: Array[_Diagnostic]

	func _init(p_path: String, p_attached: bool, p_class_resolved: bool, p_diagnostics: Array[_Diagnostic]) -> void:
		path = p_path
		attached = p_attached
		class_resolved = p_class_resolved
		diagnostics = p_diagnostics

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["path"], json["attached"], json["class_resolved"], _records(json["diagnostics"], _Diagnostic))
		if json.has("previous"):
			record.previous = json["previous"]
		if json.has("compiled"):
			record.compiled = json["compiled"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["attached"] = attached
		json["class_resolved"] = class_resolved
		if has_previous:
			json["previous"] = previous
		if has_compiled:
			json["compiled"] = compiled
		json["diagnostics"] = to_jsons(diagnostics)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"script_path":{"required":true,"kind":"string","max":4096,"format":"file_path"},"expected_scene_token":{"required":true,"kind":"string","min":1,"max":4096}}}
