# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_rename_symbol.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _SymbolMatch := preload("../types/symbol_match.gd")


class _Args extends "../types/record.gd":
	## A class or autoload "Hero", a member "Hero.speed" or "res://hero.gd:speed", "group:enemies", "action:jump".
	var symbol: String
	var new_name: String
	## Uncertain uses to change too: each "path:line", a path, or "*".
	var accept: PackedStringArray:
		set(given):
			accept = given
			has_accept = true
	var has_accept := false
	var dry_run: bool:
		set(given):
			dry_run = given
			has_dry_run = true
	var has_dry_run := false

	func _init(p_symbol: String, p_new_name: String) -> void:
		symbol = p_symbol
		new_name = p_new_name

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["symbol"], json["new_name"])
		if json.has("accept"):
			record.accept = json["accept"]
		if json.has("dry_run"):
			record.dry_run = json["dry_run"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["symbol"] = symbol
		json["new_name"] = new_name
		if has_accept or not accept.is_empty():
			json["accept"] = Array(accept)
		if has_dry_run:
			json["dry_run"] = dry_run
		return json


class _Result extends "../types/record.gd":
	## The first of the changed places, as they were.
	var updated: Array[_SymbolMatch]
	var updated_count: int
	var not_updated: Array[_SymbolMatch]
	var not_updated_count: int
	## The first of the changed files.
	var files: PackedStringArray
	var dry_run: bool

	func _init(p_updated: Array[_SymbolMatch], p_updated_count: int, p_not_updated: Array[_SymbolMatch], p_not_updated_count: int, p_files: PackedStringArray, p_dry_run: bool) -> void:
		updated = p_updated
		updated_count = p_updated_count
		not_updated = p_not_updated
		not_updated_count = p_not_updated_count
		files = p_files
		dry_run = p_dry_run

	static func from_json(json: Dictionary) -> _Result:
		var record := new(_records(json["updated"], _SymbolMatch), json["updated_count"], _records(json["not_updated"], _SymbolMatch), json["not_updated_count"], json["files"], json["dry_run"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["updated"] = to_jsons(updated)
		json["updated_count"] = updated_count
		json["not_updated"] = to_jsons(not_updated)
		json["not_updated_count"] = not_updated_count
		json["files"] = Array(files)
		json["dry_run"] = dry_run
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"symbol":{"required":true,"kind":"string","min":1,"max":4096},"new_name":{"required":true,"kind":"string","min":1,"max":4096},"accept":{"kind":"array","max":1024,"items":{"kind":"string","min":1,"max":4096}},"dry_run":{"kind":"boolean"}}}
