# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_set_setting.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _NamedValue := preload("../types/named_value.gd")


class _Args extends "../types/record.gd":
	var settings: Array[_NamedValue]
	## Allow a custom setting that does not exist yet.
	var create: bool:
		set(given):
			create = given
			has_create = true
	var has_create := false

	func _init(p_settings: Array[_NamedValue]) -> void:
		settings = p_settings

	static func from_json(json: Dictionary) -> _Args:
		var record := new(_records(json["settings"], _NamedValue))
		if json.has("create"):
			record.create = json["create"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["settings"] = to_jsons(settings)
		if has_create:
			json["create"] = create
		return json


class _Result extends "../types/record.gd":
	## As read back.
	var settings: Dictionary
	var previous: Dictionary
	var truncated: bool

	func _init(p_settings: Dictionary, p_previous: Dictionary, p_truncated: bool) -> void:
		settings = p_settings
		previous = p_previous
		truncated = p_truncated

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["settings"], json["previous"], json["truncated"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["settings"] = settings
		json["previous"] = previous
		json["truncated"] = truncated
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"settings":{"required":true,"kind":"array","min":1,"max":1024,"items":{"kind":"object","fields":{"name":{"required":true,"kind":"string","min":1,"max":4096},"value":{"required":true,"kind":"value"}}}},"create":{"kind":"boolean"}}}
