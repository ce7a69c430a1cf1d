# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of the probe's call run_script.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Enums := preload("../types/enums.gd")


class _Args extends "../types/record.gd":
	var source: String
	## How errors name the script.
	var path: String
	var allow_errors: bool
	var snapshot_folder: String
	var update_snapshots: bool

	func _init(p_source: String, p_path: String, p_allow_errors: bool, p_snapshot_folder: String, p_update_snapshots: bool) -> void:
		source = p_source
		path = p_path
		allow_errors = p_allow_errors
		snapshot_folder = p_snapshot_folder
		update_snapshots = p_update_snapshots

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["source"], json["path"], json["allow_errors"], json["snapshot_folder"], json["update_snapshots"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["source"] = source
		json["path"] = path
		json["allow_errors"] = allow_errors
		json["snapshot_folder"] = snapshot_folder
		json["update_snapshots"] = update_snapshots
		return json


class _Snapshot extends "../types/record.gd":
	var name: String
	var file: String
	var outcome: _Enums._SnapshotOutcome
	var base64: String

	func _init(p_name: String, p_file: String, p_outcome: _Enums._SnapshotOutcome, p_base64: String) -> void:
		name = p_name
		file = p_file
		outcome = p_outcome
		base64 = p_base64

	static func from_json(json: Dictionary) -> _Snapshot:
		var record := new(json["name"], json["file"], _Enums.SNAPSHOT_OUTCOME_WORDS.find(json["outcome"]) as _Enums._SnapshotOutcome, json["base64"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["name"] = name
		json["file"] = file
		json["outcome"] = _Enums.SNAPSHOT_OUTCOME_WORDS[outcome]
		json["base64"] = base64
		return json


class _Result extends "../types/record.gd":
	var failures: PackedStringArray
	## Where the test failed, or else where it is.
	var line: int
	## Physics frames since the game started.
	var frame: int
	var value: Variant:
		set(given):
			value = given
			has_value = true
	var has_value := false
	var locals: Dictionary:
		set(given):
			locals = given
			has_locals = true
	var has_locals := false
	var snapshots: Array[_Snapshot]
	var hint: String

	func _init(p_failures: PackedStringArray, p_line: int, p_frame: int, p_snapshots: Array[_Snapshot], p_hint: String) -> void:
		failures = p_failures
		line = p_line
		frame = p_frame
		snapshots = p_snapshots
		hint = p_hint

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["failures"], json["line"], json["frame"], _records(json["snapshots"], _Snapshot), json["hint"])
		if json.has("value"):
			record.value = json["value"]
		if json.has("locals"):
			record.locals = json["locals"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["failures"] = Array(failures)
		json["line"] = line
		json["frame"] = frame
		if has_value:
			json["value"] = value
		if has_locals or not locals.is_empty():
			json["locals"] = locals
		json["snapshots"] = to_jsons(snapshots)
		json["hint"] = hint
		return json

