# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_list_resources.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _FileRow := preload("../types/file_row.gd")


class _Args extends "../types/record.gd":
	## A folder, searched at any depth.
	var path: String = "res://":
		set(given):
			path = given
			has_path = true
	var has_path := false
	## Such as Texture2D, PackedScene or a class_name; subclasses match.
	var type: String:
		set(given):
			type = given
			has_type = true
	var has_type := false
	## A glob for the file name, in any case.
	var name: String:
		set(given):
			name = given
			has_name = true
	var has_name := false
	## Only files that depend on this file or folder.
	var uses: String:
		set(given):
			uses = given
			has_uses = true
	var has_uses := false
	var limit: int = 80:
		set(given):
			limit = given
			has_limit = true
	var has_limit := false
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
		if json.has("type"):
			record.type = json["type"]
		if json.has("name"):
			record.name = json["name"]
		if json.has("uses"):
			record.uses = json["uses"]
		if json.has("limit"):
			record.limit = json["limit"]
		if json.has("cursor"):
			record.cursor = json["cursor"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_path:
			json["path"] = path
		if has_type:
			json["type"] = type
		if has_name:
			json["name"] = name
		if has_uses:
			json["uses"] = uses
		if has_limit:
			json["limit"] = limit
		if has_cursor:
			json["cursor"] = cursor
		return json


class _Result extends "../types/record.gd":
	var resources: Array[_FileRow]
	var truncated: bool
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false

	func _init(p_resources: Array[_FileRow], p_truncated: bool) -> void:
		resources = p_resources
		truncated = p_truncated

	static func from_json(json: Dictionary) -> _Result:
		var record := new(_records(json["resources"], _FileRow), json["truncated"])
		if json.has("cursor"):
			record.cursor = json["cursor"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["resources"] = to_jsons(resources)
		json["truncated"] = truncated
		if has_cursor:
			json["cursor"] = cursor
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"path":{"default":"res://","kind":"string","max":4096,"format":"file_path"},"type":{"kind":"string","min":1,"max":4096},"name":{"kind":"string","min":1,"max":4096},"uses":{"kind":"string","max":4096,"format":"file_path"},"limit":{"default":80,"kind":"integer","min":1,"max":256},"cursor":{"kind":"string","min":1,"max":4096}}}
