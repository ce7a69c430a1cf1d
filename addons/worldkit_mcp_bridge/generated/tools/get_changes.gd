# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_get_changes.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


enum _Kind { ADDED, REMOVED, RENAMED, MOVED, REORDERED, CHANGED, OTHER }
const KIND_WORDS: Array[String] = ["added","removed","renamed","moved","reordered","changed","other"]

enum _Via { UNDO, REDO }
const VIA_WORDS: Array[String] = ["undo","redo"]


class _Args extends "../types/record.gd":
	## From this tool or godot_get_scene_tree.
	var change_token: String:
		set(given):
			change_token = given
			has_change_token = true
	var has_change_token := false

	static func from_json(json: Dictionary) -> _Args:
		var record := new()
		if json.has("change_token"):
			record.change_token = json["change_token"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_change_token:
			json["change_token"] = change_token
		return json


class _Change extends "../types/record.gd":
	## reordered: the children of path. other: an action whose effect Godot does not announce.
	var kind: _Kind
	## As it was right after that action; a branch is one change.
	var path: String:
		set(given):
			path = given
			has_path = true
	var has_path := false
	var previous_path: String:
		set(given):
			previous_path = given
			has_previous_path = true
	var has_previous_path := false
	var type: String:
		set(given):
			type = given
			has_type = true
	var has_type := false
	var properties: PackedStringArray:
		set(given):
			properties = given
			has_properties = true
	var has_properties := false
	## If there are more than are listed.
	var property_count: int:
		set(given):
			property_count = given
			has_property_count = true
	var has_property_count := false
	## "person", or the name of a client.
	var by: String
	## By the client that asks.
	var own: bool:
		set(given):
			own = given
			has_own = true
	var has_own := false
	## Its name in the undo history.
	var action: String:
		set(given):
			action = given
			has_action = true
	var has_action := false
	var via: _Via = _Via.UNDO:
		set(given):
			via = given
			has_via = true
	var has_via := false

	func _init(p_kind: _Kind, p_by: String) -> void:
		kind = p_kind
		by = p_by

	static func from_json(json: Dictionary) -> _Change:
		var record := new(KIND_WORDS.find(json["kind"]) as _Kind, json["by"])
		if json.has("path"):
			record.path = json["path"]
		if json.has("previous_path"):
			record.previous_path = json["previous_path"]
		if json.has("type"):
			record.type = json["type"]
		if json.has("properties"):
			record.properties = json["properties"]
		if json.has("property_count"):
			record.property_count = json["property_count"]
		if json.has("own"):
			record.own = json["own"]
		if json.has("action"):
			record.action = json["action"]
		if json.has("via"):
			record.via = VIA_WORDS.find(json["via"]) as _Via
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["kind"] = KIND_WORDS[kind]
		if has_path:
			json["path"] = path
		if has_previous_path:
			json["previous_path"] = previous_path
		if has_type:
			json["type"] = type
		if has_properties or not properties.is_empty():
			json["properties"] = Array(properties)
		if has_property_count:
			json["property_count"] = property_count
		json["by"] = by
		if has_own:
			json["own"] = own
		if has_action:
			json["action"] = action
		if has_via:
			json["via"] = VIA_WORDS[via]
		return json


class _Result extends "../types/record.gd":
	var changes: Array[_Change]
	## Names the scene after the last of these changes.
	var change_token: String
	## More changes follow that token.
	var truncated: bool

	func _init(p_changes: Array[_Change], p_change_token: String, p_truncated: bool) -> void:
		changes = p_changes
		change_token = p_change_token
		truncated = p_truncated

	static func from_json(json: Dictionary) -> _Result:
		var record := new(_records(json["changes"], _Change), json["change_token"], json["truncated"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["changes"] = to_jsons(changes)
		json["change_token"] = change_token
		json["truncated"] = truncated
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"change_token":{"kind":"string","min":1,"max":4096}}}
