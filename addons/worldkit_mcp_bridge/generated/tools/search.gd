# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_search.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _SymbolMatch := preload("../types/symbol_match.gd")


class _Args extends "../types/record.gd":
	var text: String:
		set(given):
			text = given
			has_text = true
	var has_text := false
	## text is a regular expression.
	var regex: bool:
		set(given):
			regex = given
			has_regex = true
	var has_regex := false
	var ignore_case: bool:
		set(given):
			ignore_case = given
			has_ignore_case = true
	var has_ignore_case := false
	## A class or autoload "Hero", a member "Hero.speed" or "res://hero.gd:speed", "group:enemies", "action:jump".
	var symbol: String:
		set(given):
			symbol = given
			has_symbol = true
	var has_symbol := false
	## Only in this folder or file.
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
		if json.has("text"):
			record.text = json["text"]
		if json.has("regex"):
			record.regex = json["regex"]
		if json.has("ignore_case"):
			record.ignore_case = json["ignore_case"]
		if json.has("symbol"):
			record.symbol = json["symbol"]
		if json.has("path"):
			record.path = json["path"]
		if json.has("cursor"):
			record.cursor = json["cursor"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_text:
			json["text"] = text
		if has_regex:
			json["regex"] = regex
		if has_ignore_case:
			json["ignore_case"] = ignore_case
		if has_symbol:
			json["symbol"] = symbol
		if has_path:
			json["path"] = path
		if has_cursor:
			json["cursor"] = cursor
		return json


class _Result extends "../types/record.gd":
	var matches: Array[_SymbolMatch]
	## Over all pages.
	var match_count: int
	var truncated: bool
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false

	func _init(p_matches: Array[_SymbolMatch], p_match_count: int, p_truncated: bool) -> void:
		matches = p_matches
		match_count = p_match_count
		truncated = p_truncated

	static func from_json(json: Dictionary) -> _Result:
		var record := new(_records(json["matches"], _SymbolMatch), json["match_count"], json["truncated"])
		if json.has("cursor"):
			record.cursor = json["cursor"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["matches"] = to_jsons(matches)
		json["match_count"] = match_count
		json["truncated"] = truncated
		if has_cursor:
			json["cursor"] = cursor
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"text":{"kind":"string","min":1,"max":4096},"regex":{"kind":"boolean"},"ignore_case":{"kind":"boolean"},"symbol":{"kind":"string","min":1,"max":4096},"path":{"kind":"string","max":4096,"format":"file_path"},"cursor":{"kind":"string","min":1,"max":4096}}}
