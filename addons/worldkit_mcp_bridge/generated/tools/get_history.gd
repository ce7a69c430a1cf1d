# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_get_history.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


enum _State { UNSAVED, UNDONE, NEVER_SAVED, REVERTED }
const STATE_WORDS: Array[String] = ["unsaved","undone","never_saved","reverted"]


class _Args extends "../types/record.gd":
	## After this id.
	var since: int:
		set(given):
			since = given
			has_since = true
	var has_since := false
	var path: String:
		set(given):
			path = given
			has_path = true
	var has_path := false
	## Add the net change.
	var diff: bool:
		set(given):
			diff = given
			has_diff = true
	var has_diff := false

	static func from_json(json: Dictionary) -> _Args:
		var record := new()
		if json.has("since"):
			record.since = json["since"]
		if json.has("path"):
			record.path = json["path"]
		if json.has("diff"):
			record.diff = json["diff"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_since:
			json["since"] = since
		if has_path:
			json["path"] = path
		if has_diff:
			json["diff"] = diff
		return json


class _Action extends "../types/record.gd":
	var id: int
	var by: String
	## Local time.
	var time: String
	var summary: String
	var paths: PackedStringArray
	## If not all are listed.
	var path_count: int:
		set(given):
			path_count = given
			has_path_count = true
	var has_path_count := false
	## Left out for an action that stands and is saved.
	var state: _State = _State.UNSAVED:
		set(given):
			state = given
			has_state = true
	var has_state := false

	func _init(p_id: int, p_by: String, p_time: String, p_summary: String, p_paths: PackedStringArray) -> void:
		id = p_id
		by = p_by
		time = p_time
		summary = p_summary
		paths = p_paths

	static func from_json(json: Dictionary) -> _Action:
		var record := new(json["id"], json["by"], json["time"], json["summary"], json["paths"])
		if json.has("path_count"):
			record.path_count = json["path_count"]
		if json.has("state"):
			record.state = STATE_WORDS.find(json["state"]) as _State
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["id"] = id
		json["by"] = by
		json["time"] = time
		json["summary"] = summary
		json["paths"] = Array(paths)
		if has_path_count:
			json["path_count"] = path_count
		if has_state:
			json["state"] = STATE_WORDS[state]
		return json


class _Diff extends "../types/record.gd":
	var path: String
	## A line for each change in the editor's terms, or a unified diff.
	var text: String

	func _init(p_path: String, p_text: String) -> void:
		path = p_path
		text = p_text

	static func from_json(json: Dictionary) -> _Diff:
		var record := new(json["path"], json["text"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["text"] = text
		return json


class _Result extends "../types/record.gd":
	## Oldest first. Without `since`, the newest that fit.
	var actions: Array[_Action]
	## Also counts those that are not listed.
	var action_count: int
	var truncated: bool
	## Of all the actions, listed or not.
	var diff: Array[_Diff]:
		set(given):
			diff = given
			has_diff = true
	var has_diff := false
	## Added, changed or removed by no action.
	var other_files: PackedStringArray
	var other_file_count: int

	func _init(p_actions: Array[_Action], p_action_count: int, p_truncated: bool, p_other_files: PackedStringArray, p_other_file_count: int) -> void:
		actions = p_actions
		action_count = p_action_count
		truncated = p_truncated
		other_files = p_other_files
		other_file_count = p_other_file_count

	static func from_json(json: Dictionary) -> _Result:
		var record := new(_records(json["actions"], _Action), json["action_count"], json["truncated"], json["other_files"], json["other_file_count"])
		if json.has("diff"):
			record.diff = _records(json["diff"], _Diff)
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["actions"] = to_jsons(actions)
		json["action_count"] = action_count
		json["truncated"] = truncated
		if has_diff or not diff.is_empty():
			json["diff"] = to_jsons(diff)
		json["other_files"] = Array(other_files)
		json["other_file_count"] = other_file_count
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"since":{"kind":"integer","min":0},"path":{"kind":"string","max":4096,"format":"file_path"},"diff":{"kind":"boolean"}}}
