# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of the probe's call start_tests.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Enums := preload("../types/enums.gd")


class _Args extends "../types/record.gd":
	var kind: _Enums._TestKind
	var paths: PackedStringArray
	## Only the tests with this in their name.
	var name: String
	## The tests to leave out, each as "path::name".
	var judged: PackedStringArray
	## Let a frame pass after each test, to see which one quits.
	var frame_each: bool
	## Where to tell what happens.
	var events_file: String

	func _init(p_kind: _Enums._TestKind, p_paths: PackedStringArray, p_name: String, p_judged: PackedStringArray, p_frame_each: bool, p_events_file: String) -> void:
		kind = p_kind
		paths = p_paths
		name = p_name
		judged = p_judged
		frame_each = p_frame_each
		events_file = p_events_file

	static func from_json(json: Dictionary) -> _Args:
		var record := new(_Enums.TEST_KIND_WORDS.find(json["kind"]) as _Enums._TestKind, json["paths"], json["name"], json["judged"], json["frame_each"], json["events_file"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["kind"] = _Enums.TEST_KIND_WORDS[kind]
		json["paths"] = Array(paths)
		json["name"] = name
		json["judged"] = Array(judged)
		json["frame_each"] = frame_each
		json["events_file"] = events_file
		return json


class _Result extends "../types/record.gd":

	static func from_json(_json: Dictionary) -> _Result:
		var record := new()
		return record

	func to_json() -> Dictionary:
		var json := {}
		return json

