# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_get_selection.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _NodeRow := preload("../types/node_row.gd")


class _Args extends "../types/record.gd":
	## From the previous page.
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false

	static func from_json(json: Dictionary) -> _Args:
		var record := new()
		if json.has("cursor"):
			record.cursor = json["cursor"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_cursor:
			json["cursor"] = cursor
		return json


class _Node extends "../types/record.gd":
	var node_row: _NodeRow
	var properties: Dictionary

	func _init(p_node_row: _NodeRow, p_properties: Dictionary) -> void:
		node_row = p_node_row
		properties = p_properties

	static func from_json(json: Dictionary) -> _Node:
		var record := new(_NodeRow.from_json(json), json["properties"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json.merge(node_row.to_json())
		json["properties"] = properties
		return json


class _Script extends "../types/record.gd":
	var path: String
	var line: int
	var selected_text: String

	func _init(p_path: String, p_line: int, p_selected_text: String) -> void:
		path = p_path
		line = p_line
		selected_text = p_selected_text

	static func from_json(json: Dictionary) -> _Script:
		var record := new(json["path"], json["line"], json["selected_text"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["line"] = line
		json["selected_text"] = selected_text
		return json


class _Result extends "../types/record.gd":
	var nodes: Array[_Node]
	var truncated: bool
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false
	var files: PackedStringArray
	var script_: _Script

	func _init(p_nodes: Array[_Node], p_truncated: bool, p_files: PackedStringArray) -> void:
		nodes = p_nodes
		truncated = p_truncated
		files = p_files

	static func from_json(json: Dictionary) -> _Result:
		var record := new(_records(json["nodes"], _Node), json["truncated"], json["files"])
		if json.has("cursor"):
			record.cursor = json["cursor"]
		if json.has("script"):
			record.script_ = _Script.from_json(json["script"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["nodes"] = to_jsons(nodes)
		json["truncated"] = truncated
		if has_cursor:
			json["cursor"] = cursor
		json["files"] = Array(files)
		if script_ != null:
			json["script"] = script_.to_json()
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"cursor":{"kind":"string","min":1,"max":4096}}}
