# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_revert.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")



class _Args extends "../types/record.gd":
	## Each an action_id.
	var ids: PackedInt64Array
	var dry_run: bool:
		set(given):
			dry_run = given
			has_dry_run = true
	var has_dry_run := false

	func _init(p_ids: PackedInt64Array) -> void:
		ids = p_ids

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["ids"])
		if json.has("dry_run"):
			record.dry_run = json["dry_run"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["ids"] = Array(ids)
		if has_dry_run:
			json["dry_run"] = dry_run
		return json


class _Result extends "../types/record.gd":
	## Without those that were not in effect.
	var reverted: PackedInt64Array
	## The first of the scenes and files that change.
	var paths: PackedStringArray
	var dry_run: bool

	func _init(p_reverted: PackedInt64Array, p_paths: PackedStringArray, p_dry_run: bool) -> void:
		reverted = p_reverted
		paths = p_paths
		dry_run = p_dry_run

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["reverted"], json["paths"], json["dry_run"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["reverted"] = Array(reverted)
		json["paths"] = Array(paths)
		json["dry_run"] = dry_run
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"ids":{"required":true,"kind":"array","min":1,"max":1024,"items":{"kind":"integer","min":0}},"dry_run":{"kind":"boolean"}}}
