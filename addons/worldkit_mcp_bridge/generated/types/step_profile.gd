# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's step_profile.

const _StepProfile := preload("step_profile.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _FrameTimes := preload("frame_times.gd")
const _FunctionTime := preload("function_time.gd")
const _ClassGrowth := preload("class_growth.gd")


class _WorstFrame extends "record.gd":
	var frame: int
	var ms: float
	var process_ms: float
	var physics_ms: float
	var functions: Array[_FunctionTime]

	func _init(p_frame: int, p_ms: float, p_process_ms: float, p_physics_ms: float, p_functions: Array[_FunctionTime]) -> void:
		frame = p_frame
		ms = p_ms
		process_ms = p_process_ms
		physics_ms = p_physics_ms
		functions = p_functions

	static func from_json(json: Dictionary) -> _WorstFrame:
		var record := new(json["frame"], json["ms"], json["process_ms"], json["physics_ms"], _records(json["functions"], _FunctionTime))
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["frame"] = frame
		json["ms"] = ms
		json["process_ms"] = process_ms
		json["physics_ms"] = physics_ms
		json["functions"] = to_jsons(functions)
		return json

var frame_ms: _FrameTimes
var process_ms: _FrameTimes
var physics_ms: _FrameTimes
var monitors: Dictionary
## By their own time in the step.
var functions: Array[_FunctionTime]:
	set(given):
		functions = given
		has_functions = true
var has_functions := false
var worst_frame: _WorstFrame
## The classes whose number kept rising.
var growing: Array[_ClassGrowth]:
	set(given):
		growing = given
		has_growing = true
var has_growing := false

func _init(p_frame_ms: _FrameTimes, p_process_ms: _FrameTimes, p_physics_ms: _FrameTimes, p_monitors: Dictionary) -> void:
	frame_ms = p_frame_ms
	process_ms = p_process_ms
	physics_ms = p_physics_ms
	monitors = p_monitors

static func from_json(json: Dictionary) -> _StepProfile:
	var record := new(_FrameTimes.from_json(json["frame_ms"]), _FrameTimes.from_json(json["process_ms"]), _FrameTimes.from_json(json["physics_ms"]), json["monitors"])
	if json.has("functions"):
		record.functions = _records(json["functions"], _FunctionTime)
	if json.has("worst_frame"):
		record.worst_frame = _WorstFrame.from_json(json["worst_frame"])
	if json.has("growing"):
		record.growing = _records(json["growing"], _ClassGrowth)
	return record

func to_json() -> Dictionary:
	var json := {}
	json["frame_ms"] = frame_ms.to_json()
	json["process_ms"] = process_ms.to_json()
	json["physics_ms"] = physics_ms.to_json()
	json["monitors"] = monitors
	if has_functions or not functions.is_empty():
		json["functions"] = to_jsons(functions)
	if worst_frame != null:
		json["worst_frame"] = worst_frame.to_json()
	if has_growing or not growing.is_empty():
		json["growing"] = to_jsons(growing)
	return json
