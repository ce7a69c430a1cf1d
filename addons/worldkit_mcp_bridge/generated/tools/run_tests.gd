# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_run_tests.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _TestVerdict := preload("../types/test_verdict.gd")


class _Args extends "../types/record.gd":
	var path: String:
		set(given):
			path = given
			has_path = true
	var has_path := false
	## Part of it.
	var name: String:
		set(given):
			name = given
			has_name = true
	var has_name := false
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false
	## Seconds a test.
	var timeout: int:
		set(given):
			timeout = given
			has_timeout = true
	var has_timeout := false
	var headless: bool:
		set(given):
			headless = given
			has_headless = true
	var has_headless := false
	var update_snapshots: bool:
		set(given):
			update_snapshots = given
			has_update_snapshots = true
	var has_update_snapshots := false

	static func from_json(json: Dictionary) -> _Args:
		var record := new()
		if json.has("path"):
			record.path = json["path"]
		if json.has("name"):
			record.name = json["name"]
		if json.has("cursor"):
			record.cursor = json["cursor"]
		if json.has("timeout"):
			record.timeout = json["timeout"]
		if json.has("headless"):
			record.headless = json["headless"]
		if json.has("update_snapshots"):
			record.update_snapshots = json["update_snapshots"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_path:
			json["path"] = path
		if has_name:
			json["name"] = name
		if has_cursor:
			json["cursor"] = cursor
		if has_timeout:
			json["timeout"] = timeout
		if has_headless:
			json["headless"] = headless
		if has_update_snapshots:
			json["update_snapshots"] = update_snapshots
		return json


class _Counts extends "../types/record.gd":
	var passed: int
	var failed: int
	var skipped: int

	func _init(p_passed: int, p_failed: int, p_skipped: int) -> void:
		passed = p_passed
		failed = p_failed
		skipped = p_skipped

	static func from_json(json: Dictionary) -> _Counts:
		var record := new(json["passed"], json["failed"], json["skipped"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["passed"] = passed
		json["failed"] = failed
		json["skipped"] = skipped
		return json


class _Result extends "../types/record.gd":
	## The run is done, at least one test passed, and none failed.
	var passed: bool
	## False while tests are still to run. `cursor` then goes on.
	var done: bool
	## Of the whole run so far.
	var counts: _Counts
	## Those that no earlier page had: failed, then skipped, then passed.
	var tests: Array[_TestVerdict]
	## There is more to run, or to list.
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false
	## What Play saved first.
	var saved: PackedStringArray

	func _init(p_passed: bool, p_done: bool, p_counts: _Counts, p_tests: Array[_TestVerdict], p_saved: PackedStringArray) -> void:
		passed = p_passed
		done = p_done
		counts = p_counts
		tests = p_tests
		saved = p_saved

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["passed"], json["done"], _Counts.from_json(json["counts"]), _records(json["tests"], _TestVerdict), json["saved"])
		if json.has("cursor"):
			record.cursor = json["cursor"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["passed"] = passed
		json["done"] = done
		json["counts"] = counts.to_json()
		json["tests"] = to_jsons(tests)
		if has_cursor:
			json["cursor"] = cursor
		json["saved"] = Array(saved)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"path":{"kind":"string","max":4096,"format":"file_path"},"name":{"kind":"string","min":1,"max":4096},"cursor":{"kind":"string","min":1,"max":4096},"timeout":{"kind":"integer","min":0,"max":86400},"headless":{"kind":"boolean"},"update_snapshots":{"kind":"boolean"}}}
