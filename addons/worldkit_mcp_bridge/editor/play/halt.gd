@tool
extends RefCounted
## Why the game is halted in the debugger, pieced together from the messages that follow a break.

const _Encoder := preload("../../shared/values/encoder.gd")
const _HaltReport := preload("../../generated/types/halt_report.gd")
const JsonText := preload("../../core/json_text.gd")
const Protocol := preload("../../generated/protocol.gd")
const Wording := preload("../../core/wording.gd")
const _Reason := _HaltReport._Reason
const _StackFrame := preload("../../generated/types/stack_frame.gd")

const MAIN_THREAD := 1
# The debugger's protocol has no field for the kind of a break. A parse error, and a stack overflow
# (which it flags like a breakpoint), show only in the engine's untranslated text. Only this
# script reads that text.
const PARSE_PREFIX := "Parser Error: "
const OVERFLOW_PREFIX := "Stack overflow"
const AT_LINE := "Breakpoint"
## After this long, the halt is reported with whatever has arrived.
const PATIENCE_MSEC := 3000
const MAX_STACK := 24
const DEEP_STACK := 256
const MAX_MESSAGE := 1000
const VALUE_LENGTH := 400
const SCOPE_BYTES := 6000
const MAX_NAMED := 256
const MAX_NESTING := 3

var reason := _Reason.ERROR
var message: String
var is_on_main_thread := true
var stack: Array[_StackFrame] = []
## The probe cannot run on top of a stack that has overflowed.
var is_deep := false
var is_complete: bool:
	get:
		return is_complete or Time.get_ticks_msec() > _since_msec + PATIENCE_MSEC
## The probe has answered during this halt.
var lets_probe_read := false
## The link carries only the ids of the objects in variables. The probe is asked what they are.
var object_ids := {}
var object_names := {}

var _since_msec := Time.get_ticks_msec()
var _variables_left := -1
## The locals and the members, by the engine's number for the scope. Its third is the globals.
var _scopes: Array[Dictionary] = [{}, {}]


## The calls in [param data], which is laid out like the engine's `stack_dump`, innermost first.
static func read_stack(data: Array, keeps_addon_calls := false) -> Array[_StackFrame]:
	var calls: Array[_StackFrame] = []
	for at in range(1, data.size(), 3):
		if keeps_addon_calls or not str(data[at]).begins_with(Protocol.ADDON_PATH):
			calls.append(_StackFrame.new.callv(data.slice(at, at + 3)))
	return calls


## [param entered] is the data of the engine's `debug_enter`: whether the game can go on, why it
## halted, whether there is a stack, and the thread.
func _init(entered: Array) -> void:
	var text: String = entered[1]
	message = Wording.clipped(text.trim_prefix(PARSE_PREFIX), MAX_MESSAGE) if text else "Paused"
	if text.begins_with(PARSE_PREFIX):
		reason = _Reason.PARSE_ERROR
	elif entered[0] and not text.begins_with(OVERFLOW_PREFIX):
		reason = _Reason.BREAKPOINT
	is_complete = not entered[2]
	is_on_main_thread = entered[3] == MAIN_THREAD


func take_stack(data: Array) -> void:
	if not stack.is_empty():
		return
	var is_in_probe := data.size() > 1 and str(data[1]).begins_with(Protocol.ADDON_PATH)
	stack = read_stack(data, is_in_probe and reason != _Reason.BREAKPOINT)
	is_deep = stack.size() > DEEP_STACK
	stack = stack.slice(0, MAX_STACK)
	is_complete = is_complete or is_in_probe or stack.is_empty() or reason == _Reason.PARSE_ERROR


## True with the last of the innermost frame's variables.
func take_variables(engine_message: String, data: Array) -> bool:
	if is_complete or _variables_left == 0:
		return false
	if engine_message == "stack_frame_vars":
		_variables_left = data[0]
	else:
		_variables_left -= 1
		if data[1] < _scopes.size():
			_scopes[data[1]][data[0]] = data[3]
			_with_names(data[3], 0)
	return _variables_left == 0


## The engine calls the end of a step through the code a breakpoint too.
func note_step() -> void:
	if reason == _Reason.BREAKPOINT and message == AT_LINE:
		message = "Stepped to this line"


func place() -> _StackFrame:
	return _StackFrame.new("", 0, "") if stack.is_empty() else stack[0]


func sentence() -> String:
	var where := "" if stack.is_empty() else " at %s:%d" % [place().path, place().line]
	return "The game halted%s: %s." % [where, message.trim_suffix(".")]


func report() -> _HaltReport:
	var locals := _encode_scope(_scopes[0])
	var members := _encode_scope(_scopes[1])
	return _HaltReport.new(reason, message, place().path, place().line, stack, locals, members)


func _encode_scope(scope: Dictionary) -> Dictionary:
	var encoded := {}
	var bytes := 0
	for name: String in scope:
		var value: Variant = _with_names(scope[name], 0)
		if scope[name] is not EncodedObjectAsID:
			value = _Encoder.new(null, VALUE_LENGTH).encode(value)
		bytes += JsonText.byte_size([name, value])
		if bytes > SCOPE_BYTES:
			encoded["…"] = "%d more" % (scope.size() - encoded.size())
			break
		encoded[name] = value
	return encoded


# Replaces the objects in a value with their names, and notes their ids.
func _with_names(value: Variant, depth: int) -> Variant:
	if value is EncodedObjectAsID:
		var object: EncodedObjectAsID = value
		if object_ids.size() < MAX_NAMED:
			object_ids[object.object_id] = true
		return object_names.get(object.object_id, {"type": "Object"}) if object.object_id else null
	if value is not Array and value is not Dictionary:
		return value
	if depth == MAX_NESTING or len(value) > MAX_NAMED:
		return value
	if value is Array:
		var items: Array = value
		return items.map(_with_names.bind(depth + 1))
	var entries := {}
	for key: Variant in value:
		entries[_with_names(key, depth + 1)] = _with_names(value[key], depth + 1)
	return entries
