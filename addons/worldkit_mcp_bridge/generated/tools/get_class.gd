# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_get_class.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")



class _Args extends "../types/record.gd":
	## A class, or a script's path.
	var name: String
	## Inherited ones too.
	var member: String:
		set(given):
			member = given
			has_member = true
	var has_member := false
	## From the previous page.
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false

	func _init(p_name: String) -> void:
		name = p_name

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["name"])
		if json.has("member"):
			record.member = json["member"]
		if json.has("cursor"):
			record.cursor = json["cursor"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["name"] = name
		if has_member:
			json["member"] = member
		if has_cursor:
			json["cursor"] = cursor
		return json


class _Member extends "../types/record.gd":
	## property, method, signal, constant, enum and so on.
	var kind: String
	var signatures: PackedStringArray
	## Only with `member`.
	var description: String:
		set(given):
			description = given
			has_description = true
	var has_description := false

	func _init(p_kind: String, p_signatures: PackedStringArray) -> void:
		kind = p_kind
		signatures = p_signatures

	static func from_json(json: Dictionary) -> _Member:
		var record := new(json["kind"], json["signatures"])
		if json.has("description"):
			record.description = json["description"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["kind"] = kind
		json["signatures"] = Array(signatures)
		if has_description:
			json["description"] = description
		return json


class _Result extends "../types/record.gd":
	## With `member`, the class that declares it.
	var name: String
	## The nearest base first.
	var inherits: PackedStringArray
	## The script of a project class.
	var path: String:
		set(given):
			path = given
			has_path = true
	var has_path := false
	## Of the class, on the first page of an overview.
	var description: String:
		set(given):
			description = given
			has_description = true
	var has_description := false
	var members: Array[_Member]
	var truncated: bool
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false

	func _init(p_name: String, p_inherits: PackedStringArray, p_members: Array[_Member], p_truncated: bool) -> void:
		name = p_name
		inherits = p_inherits
		members = p_members
		truncated = p_truncated

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["name"], json["inherits"], _records(json["members"], _Member), json["truncated"])
		if json.has("path"):
			record.path = json["path"]
		if json.has("description"):
			record.description = json["description"]
		if json.has("cursor"):
			record.cursor = json["cursor"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["name"] = name
		json["inherits"] = Array(inherits)
		if has_path:
			json["path"] = path
		if has_description:
			json["description"] = description
		json["members"] = to_jsons(members)
		json["truncated"] = truncated
		if has_cursor:
			json["cursor"] = cursor
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"name":{"required":true,"kind":"string","min":1,"max":4096},"member":{"kind":"string","min":1,"max":4096},"cursor":{"kind":"string","min":1,"max":4096}}}
