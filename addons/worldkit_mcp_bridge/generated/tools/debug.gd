# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_debug.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Enums := preload("../types/enums.gd")
const _HaltReport := preload("../types/halt_report.gd")
const _StackFrame := preload("../types/stack_frame.gd")
const _ScriptLine := preload("../types/script_line.gd")

enum _Action { STATUS, FREEZE, RESUME, CONTINUE, STEP_OVER, STEP_INTO, STEP_OUT, SET_BREAKPOINT, CLEAR_BREAKPOINT, CLEAR_BREAKPOINTS }
const ACTION_WORDS: Array[String] = ["status","freeze","resume","continue","step_over","step_into","step_out","set_breakpoint","clear_breakpoint","clear_breakpoints"]

enum _State { STOPPED, STARTING, RUNNING, FROZEN, HALTED, UNRESPONSIVE }
const STATE_WORDS: Array[String] = ["stopped","starting","running","frozen","halted","unresponsive"]


class _Args extends "../types/record.gd":
	var action: _Action = _Action.STATUS:
		set(given):
			action = given
			has_action = true
	var has_action := false
	## The breakpoint's script.
	var path: String:
		set(given):
			path = given
			has_path = true
	var has_path := false
	var line: int:
		set(given):
			line = given
			has_line = true
	var has_line := false

	static func from_json(json: Dictionary) -> _Args:
		var record := new()
		if json.has("action"):
			record.action = ACTION_WORDS.find(json["action"]) as _Action
		if json.has("path"):
			record.path = json["path"]
		if json.has("line"):
			record.line = json["line"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_action:
			json["action"] = ACTION_WORDS[action]
		if has_path:
			json["path"] = path
		if has_line:
			json["line"] = line
		return json


class _Result extends "../types/record.gd":
	var state: _State
	## Physics frames since the game started.
	var frame: int:
		set(given):
			frame = given
			has_frame = true
	var has_frame := false
	var halt: _HaltReport
	## Where an unresponsive game is.
	var stack: Array[_StackFrame]:
		set(given):
			stack = given
			has_stack = true
	var has_stack := false
	## How the last game ended.
	var ending: _Enums._Ending = _Enums._Ending.QUIT:
		set(given):
			ending = given
			has_ending = true
	var has_ending := false
	var exit_code: int:
		set(given):
			exit_code = given
			has_exit_code = true
	var has_exit_code := false
	var breakpoints: Array[_ScriptLine]

	func _init(p_state: _State, p_breakpoints: Array[_ScriptLine]) -> void:
		state = p_state
		breakpoints = p_breakpoints

	static func from_json(json: Dictionary) -> _Result:
		var record := new(STATE_WORDS.find(json["state"]) as _State, _records(json["breakpoints"], _ScriptLine))
		if json.has("frame"):
			record.frame = json["frame"]
		if json.has("halt"):
			record.halt = _HaltReport.from_json(json["halt"])
		if json.has("stack"):
			record.stack = _records(json["stack"], _StackFrame)
		if json.has("ending"):
			record.ending = _Enums.ENDING_WORDS.find(json["ending"]) as _Enums._Ending
		if json.has("exit_code"):
			record.exit_code = json["exit_code"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["state"] = STATE_WORDS[state]
		if has_frame:
			json["frame"] = frame
		if halt != null:
			json["halt"] = halt.to_json()
		if has_stack or not stack.is_empty():
			json["stack"] = to_jsons(stack)
		if has_ending:
			json["ending"] = _Enums.ENDING_WORDS[ending]
		if has_exit_code:
			json["exit_code"] = exit_code
		json["breakpoints"] = to_jsons(breakpoints)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"action":{"default":"status","kind":"enum","values":["status","freeze","resume","continue","step_over","step_into","step_out","set_breakpoint","clear_breakpoint","clear_breakpoints"]},"path":{"kind":"string","max":4096,"format":"file_path"},"line":{"kind":"integer","min":1}}}
