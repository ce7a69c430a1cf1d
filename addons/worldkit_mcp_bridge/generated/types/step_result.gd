# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's step_result.

const _StepResult := preload("step_result.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _TracedChange := preload("traced_change.gd")
const _StackFrame := preload("stack_frame.gd")
const _StepProfile := preload("step_profile.gd")

enum _StoppedBy { FRAMES, UNTIL, TIME }
const STOPPED_BY_WORDS: Array[String] = ["frames","until","time"]


class _Watched extends "record.gd":
	var node_path: String
	var property: String
	var value: Variant
	var before: Variant
	var min: float:
		set(given):
			min = given
			has_min = true
	var has_min := false
	var max: float:
		set(given):
			max = given
			has_max = true
	var has_max := false
	## With `trace`.
	var changes: Array[_TracedChange]:
		set(given):
			changes = given
			has_changes = true
	var has_changes := false
	var changes_left_out: int:
		set(given):
			changes_left_out = given
			has_changes_left_out = true
	var has_changes_left_out := false

	func _init(p_node_path: String, p_property: String, p_value: Variant, p_before: Variant) -> void:
		node_path = p_node_path
		property = p_property
		value = p_value
		before = p_before

	static func from_json(json: Dictionary) -> _Watched:
		var record := new(json["node_path"], json["property"], json["value"], json["before"])
		if json.has("min"):
			record.min = json["min"]
		if json.has("max"):
			record.max = json["max"]
		if json.has("changes"):
			record.changes = _records(json["changes"], _TracedChange)
		if json.has("changes_left_out"):
			record.changes_left_out = json["changes_left_out"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["node_path"] = node_path
		json["property"] = property
		json["value"] = value
		json["before"] = before
		if has_min:
			json["min"] = min
		if has_max:
			json["max"] = max
		if has_changes or not changes.is_empty():
			json["changes"] = to_jsons(changes)
		if has_changes_left_out:
			json["changes_left_out"] = changes_left_out
		return json


class _Signal extends "record.gd":
	var node_path: String
	var signal_: String
	## Physics frames since the game started.
	var frame: int
	var arguments: Array
	## With `trace`: the line that did it, and its callers.
	var stack: Array[_StackFrame]:
		set(given):
			stack = given
			has_stack = true
	var has_stack := false
	## With `trace`: what did it, where that is not just a line.
	var cause: String:
		set(given):
			cause = given
			has_cause = true
	var has_cause := false

	func _init(p_node_path: String, p_signal_: String, p_frame: int, p_arguments: Array) -> void:
		node_path = p_node_path
		signal_ = p_signal_
		frame = p_frame
		arguments = p_arguments

	static func from_json(json: Dictionary) -> _Signal:
		var record := new(json["node_path"], json["signal"], json["frame"], json["arguments"])
		if json.has("stack"):
			record.stack = _records(json["stack"], _StackFrame)
		if json.has("cause"):
			record.cause = json["cause"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["node_path"] = node_path
		json["signal"] = signal_
		json["frame"] = frame
		json["arguments"] = arguments
		if has_stack or not stack.is_empty():
			json["stack"] = to_jsons(stack)
		if has_cause:
			json["cause"] = cause
		return json

## Physics frames that this step ran.
var frames: int
## Physics frames since the game started.
var frame: int
var stopped_by: _StoppedBy
## Why `until` does not hold.
var unmet: String:
	set(given):
		unmet = given
		has_unmet = true
var has_unmet := false
var watched: Array[_Watched]:
	set(given):
		watched = given
		has_watched = true
var has_watched := false
var signals: Array[_Signal]:
	set(given):
		signals = given
		has_signals = true
var has_signals := false
## The frames in the picture, row by row.
var picture_frames: PackedInt64Array:
	set(given):
		picture_frames = given
		has_picture_frames = true
var has_picture_frames := false
var profile: _StepProfile

func _init(p_frames: int, p_frame: int, p_stopped_by: _StoppedBy) -> void:
	frames = p_frames
	frame = p_frame
	stopped_by = p_stopped_by

static func from_json(json: Dictionary) -> _StepResult:
	var record := new(json["frames"], json["frame"], STOPPED_BY_WORDS.find(json["stopped_by"]) as _StoppedBy)
	if json.has("unmet"):
		record.unmet = json["unmet"]
	if json.has("watched"):
		record.watched = _records(json["watched"], _Watched)
	if json.has("signals"):
		record.signals = _records(json["signals"], _Signal)
	if json.has("picture_frames"):
		record.picture_frames = json["picture_frames"]
	if json.has("profile"):
		record.profile = _StepProfile.from_json(json["profile"])
	return record

func to_json() -> Dictionary:
	var json := {}
	json["frames"] = frames
	json["frame"] = frame
	json["stopped_by"] = STOPPED_BY_WORDS[stopped_by]
	if has_unmet:
		json["unmet"] = unmet
	if has_watched or not watched.is_empty():
		json["watched"] = to_jsons(watched)
	if has_signals or not signals.is_empty():
		json["signals"] = to_jsons(signals)
	if has_picture_frames or not picture_frames.is_empty():
		json["picture_frames"] = Array(picture_frames)
	if profile != null:
		json["profile"] = profile.to_json()
	return json
