# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_get_overview.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")



class _Args extends "../types/record.gd":
	## A folder or a file, in more depth.
	var path: String:
		set(given):
			path = given
			has_path = true
	var has_path := false
	## From the previous page.
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false

	static func from_json(json: Dictionary) -> _Args:
		var record := new()
		if json.has("path"):
			record.path = json["path"]
		if json.has("cursor"):
			record.cursor = json["cursor"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_path:
			json["path"] = path
		if has_cursor:
			json["cursor"] = cursor
		return json


class _Project extends "../types/record.gd":
	var name: String
	var main_scene: String
	## Each "Name: path".
	var autoloads: PackedStringArray
	var actions: PackedStringArray
	## Such as "2d_physics 1: world".
	var layers: PackedStringArray
	var groups: PackedStringArray
	## Their files are listed only if path is in one.
	var addons: PackedStringArray

	func _init(p_name: String, p_main_scene: String, p_autoloads: PackedStringArray, p_actions: PackedStringArray, p_layers: PackedStringArray, p_groups: PackedStringArray, p_addons: PackedStringArray) -> void:
		name = p_name
		main_scene = p_main_scene
		autoloads = p_autoloads
		actions = p_actions
		layers = p_layers
		groups = p_groups
		addons = p_addons

	static func from_json(json: Dictionary) -> _Project:
		var record := new(json["name"], json["main_scene"], json["autoloads"], json["actions"], json["layers"], json["groups"], json["addons"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["name"] = name
		json["main_scene"] = main_scene
		json["autoloads"] = Array(autoloads)
		json["actions"] = Array(actions)
		json["layers"] = Array(layers)
		json["groups"] = Array(groups)
		json["addons"] = Array(addons)
		return json


class _Scene extends "../types/record.gd":
	var path: String
	## Its class, or the scene that it inherits.
	var root: String
	var node_count: int
	var scripts: PackedStringArray:
		set(given):
			scripts = given
			has_scripts = true
	var has_scripts := false
	var instances: PackedStringArray:
		set(given):
			instances = given
			has_instances = true
	var has_instances := false
	## With path.
	var used_by: PackedStringArray:
		set(given):
			used_by = given
			has_used_by = true
	var has_used_by := false
	## For one file: each "path: class", with its script.
	var nodes: PackedStringArray:
		set(given):
			nodes = given
			has_nodes = true
	var has_nodes := false
	## Its signal connections, with path.
	var connected: PackedStringArray:
		set(given):
			connected = given
			has_connected = true
	var has_connected := false

	func _init(p_path: String, p_root: String, p_node_count: int) -> void:
		path = p_path
		root = p_root
		node_count = p_node_count

	static func from_json(json: Dictionary) -> _Scene:
		var record := new(json["path"], json["root"], json["node_count"])
		if json.has("scripts"):
			record.scripts = json["scripts"]
		if json.has("instances"):
			record.instances = json["instances"]
		if json.has("used_by"):
			record.used_by = json["used_by"]
		if json.has("nodes"):
			record.nodes = json["nodes"]
		if json.has("connected"):
			record.connected = json["connected"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["root"] = root
		json["node_count"] = node_count
		if has_scripts or not scripts.is_empty():
			json["scripts"] = Array(scripts)
		if has_instances or not instances.is_empty():
			json["instances"] = Array(instances)
		if has_used_by or not used_by.is_empty():
			json["used_by"] = Array(used_by)
		if has_nodes or not nodes.is_empty():
			json["nodes"] = Array(nodes)
		if has_connected or not connected.is_empty():
			json["connected"] = Array(connected)
		return json


class _Signal extends "../types/record.gd":
	var name: String
	var emitted_by: PackedStringArray
	var heard_by: PackedStringArray

	func _init(p_name: String, p_emitted_by: PackedStringArray, p_heard_by: PackedStringArray) -> void:
		name = p_name
		emitted_by = p_emitted_by
		heard_by = p_heard_by

	static func from_json(json: Dictionary) -> _Signal:
		var record := new(json["name"], json["emitted_by"], json["heard_by"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["name"] = name
		json["emitted_by"] = Array(emitted_by)
		json["heard_by"] = Array(heard_by)
		return json


class _Script extends "../types/record.gd":
	var path: String
	var class_name_: String:
		set(given):
			class_name_ = given
			has_class_name_ = true
	var has_class_name_ := false
	var extends_: String
	var exports: PackedStringArray:
		set(given):
			exports = given
			has_exports = true
	var has_exports := false
	var variables: PackedStringArray:
		set(given):
			variables = given
			has_variables = true
	var has_variables := false
	## Public ones by name; with path, all with their signatures.
	var methods: PackedStringArray:
		set(given):
			methods = given
			has_methods = true
	var has_methods := false
	## A "?" marks a place that may mean a namesake.
	var signals: Array[_Signal]:
		set(given):
			signals = given
			has_signals = true
	var has_signals := false
	## With path.
	var used_by: PackedStringArray:
		set(given):
			used_by = given
			has_used_by = true
	var has_used_by := false

	func _init(p_path: String, p_extends_: String) -> void:
		path = p_path
		extends_ = p_extends_

	static func from_json(json: Dictionary) -> _Script:
		var record := new(json["path"], json["extends"])
		if json.has("class_name"):
			record.class_name_ = json["class_name"]
		if json.has("exports"):
			record.exports = json["exports"]
		if json.has("variables"):
			record.variables = json["variables"]
		if json.has("methods"):
			record.methods = json["methods"]
		if json.has("signals"):
			record.signals = _records(json["signals"], _Signal)
		if json.has("used_by"):
			record.used_by = json["used_by"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		if has_class_name_:
			json["class_name"] = class_name_
		json["extends"] = extends_
		if has_exports or not exports.is_empty():
			json["exports"] = Array(exports)
		if has_variables or not variables.is_empty():
			json["variables"] = Array(variables)
		if has_methods or not methods.is_empty():
			json["methods"] = Array(methods)
		if has_signals or not signals.is_empty():
			json["signals"] = to_jsons(signals)
		if has_used_by or not used_by.is_empty():
			json["used_by"] = Array(used_by)
		return json


class _Result extends "../types/record.gd":
	## On the first page of the whole project.
	var project: _Project
	var scenes: Array[_Scene]
	var scripts: Array[_Script]
	var truncated: bool
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false

	func _init(p_scenes: Array[_Scene], p_scripts: Array[_Script], p_truncated: bool) -> void:
		scenes = p_scenes
		scripts = p_scripts
		truncated = p_truncated

	static func from_json(json: Dictionary) -> _Result:
		var record := new(_records(json["scenes"], _Scene), _records(json["scripts"], _Script), json["truncated"])
		if json.has("project"):
			record.project = _Project.from_json(json["project"])
		if json.has("cursor"):
			record.cursor = json["cursor"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		if project != null:
			json["project"] = project.to_json()
		json["scenes"] = to_jsons(scenes)
		json["scripts"] = to_jsons(scripts)
		json["truncated"] = truncated
		if has_cursor:
			json["cursor"] = cursor
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"path":{"kind":"string","max":4096,"format":"file_path"},"cursor":{"kind":"string","min":1,"max":4096}}}
