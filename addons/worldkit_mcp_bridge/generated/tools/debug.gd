# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_debug.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


enum _Action { STATUS, FREEZE, RESUME, CONTINUE, STEP_OVER, STEP_INTO, STEP_OUT, SET_BREAKPOINT, CLEAR_BREAKPOINT }
const ACTION_WORDS: Array[String] = ["status","freeze","resume","continue","step_over","step_into","step_out","set_breakpoint","clear_breakpoint"]

enum _State { STOPPED, STARTING, RUNNING, FROZEN, HALTED, UNRESPONSIVE }
const STATE_WORDS: Array[String] = ["stopped","starting","running","frozen","halted","unresponsive"]

enum _Reason { ERROR, PARSE_ERROR, BREAKPOINT }
const REASON_WORDS: Array[String] = ["error","parse_error","breakpoint"]

enum _Ending { QUIT, CRASHED, STOPPED, UNKNOWN }
const ENDING_WORDS: Array[String] = ["quit","crashed","stopped","unknown"]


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


class _Stack extends "../types/record.gd":
	var path: String
	var line: int
	var function: String

	func _init(p_path: String, p_line: int, p_function: String) -> void:
		path = p_path
		line = p_line
		function = p_function

	static func from_json(json: Dictionary) -> _Stack:
		var record := new(json["path"], json["line"], json["function"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["line"] = line
		json["function"] = function
		return json


class _Halt extends "../types/record.gd":
	var reason: _Reason
	var message: String
	var path: String
	var line: int
	var stack: Array[_Stack]
	var locals: Dictionary
	var members: Dictionary

	func _init(p_reason: _Reason, p_message: String, p_path: String, p_line: int, p_stack: Array[_Stack], p_locals: Dictionary, p_members: Dictionary) -> void:
		reason = p_reason
		message = p_message
		path = p_path
		line = p_line
		stack = p_stack
		locals = p_locals
		members = p_members

	static func from_json(json: Dictionary) -> _Halt:
		var record := new(REASON_WORDS.find(json["reason"]) as _Reason, json["message"], json["path"], json["line"], _records(json["stack"], _Stack), json["locals"], json["members"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["reason"] = REASON_WORDS[reason]
		json["message"] = message
		json["path"] = path
		json["line"] = line
		json["stack"] = _jsons(stack)
		json["locals"] = locals
		json["members"] = members
		return json


class _Breakpoint extends "../types/record.gd":
	var path: String
	var line: int

	func _init(p_path: String, p_line: int) -> void:
		path = p_path
		line = p_line

	static func from_json(json: Dictionary) -> _Breakpoint:
		var record := new(json["path"], json["line"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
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
	var halt: _Halt
	## Where an unresponsive game is.
	var stack: Array[_Stack]:
		set(given):
			stack = given
			has_stack = true
	var has_stack := false
	## How the last game ended.
	var ending: _Ending = _Ending.QUIT:
		set(given):
			ending = given
			has_ending = true
	var has_ending := false
	var breakpoints: Array[_Breakpoint]

	func _init(p_state: _State, p_breakpoints: Array[_Breakpoint]) -> void:
		state = p_state
		breakpoints = p_breakpoints

	static func from_json(json: Dictionary) -> _Result:
		var record := new(STATE_WORDS.find(json["state"]) as _State, _records(json["breakpoints"], _Breakpoint))
		if json.has("frame"):
			record.frame = json["frame"]
		if json.has("halt"):
			record.halt = _Halt.from_json(json["halt"])
		if json.has("stack"):
			record.stack = _records(json["stack"], _Stack)
		if json.has("ending"):
			record.ending = ENDING_WORDS.find(json["ending"]) as _Ending
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["state"] = STATE_WORDS[state]
		if has_frame:
			json["frame"] = frame
		if halt != null:
			json["halt"] = halt.to_json()
		if has_stack or not stack.is_empty():
			json["stack"] = _jsons(stack)
		if has_ending:
			json["ending"] = ENDING_WORDS[ending]
		json["breakpoints"] = _jsons(breakpoints)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"action":{"default":"status","kind":"enum","values":["status","freeze","resume","continue","step_over","step_into","step_out","set_breakpoint","clear_breakpoint"]},"path":{"kind":"string","max":4096,"format":"file_path"},"line":{"kind":"integer","min":1}}}
