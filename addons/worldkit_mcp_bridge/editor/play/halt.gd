@tool
extends RefCounted
## Why the game stands in the debugger, pieced together from the messages that follow a break.

const _Encoder := preload("../../shared/values/encoder.gd")
const JsonText := preload("../../core/json_text.gd")
const Wire := preload("../../shared/wire.gd")

const MAIN_THREAD := 1
const PARSE_PREFIX := "Parser Error: "
## The one error from which the engine offers to go on, as from a breakpoint.
const OVERFLOW_PREFIX := "Stack overflow"
const PATIENCE_MSEC := 3000
const MAX_STACK := 24
const DEEP_STACK := 256
const MAX_MESSAGE := 1000
const VALUE_LENGTH := 400
const SCOPE_BYTES := 6000
const MAX_NAMED := 256
const MAX_NESTING := 3

var reason: String
var message: String
var is_on_main_thread := true
var stack: Array[Dictionary] = []
## The probe cannot run on top of a stack that has overflowed.
var is_deep := false
var is_complete: bool:
	get:
		return is_complete or Time.get_ticks_msec() > _since_msec + PATIENCE_MSEC

var _since_msec := Time.get_ticks_msec()
var _variables_left := -1
## The locals and the members, by the engine's number for the scope. Its third is the globals.
var _scopes: Array[Dictionary] = [{}, {}]
var _object_ids := {}
var _names := {}


## [param entered] is the data of the engine's `debug_enter`.
func _init(entered: Array) -> void:
	var text: String = entered[1]
	message = text.trim_prefix(PARSE_PREFIX).left(MAX_MESSAGE) if text else "Paused"
	reason = "breakpoint" if entered[0] and not text.begins_with(OVERFLOW_PREFIX) else "error"
	if text.begins_with(PARSE_PREFIX):
		reason = "parse_error"
	is_complete = not entered[2]
	is_on_main_thread = entered[3] == MAIN_THREAD


func take_stack(data: Array) -> void:
	if not stack.is_empty():
		return
	var is_in_probe := data.size() > 1 and Wire.is_addon_file(str(data[1]))
	for at in range(1, data.size(), 3):
		if not Wire.is_addon_file(str(data[at])) or (is_in_probe and reason != "breakpoint"):
			stack.append({"path": data[at], "line": data[at + 1], "function": data[at + 2]})
	is_deep = stack.size() > DEEP_STACK
	stack.assign(stack.slice(0, MAX_STACK))
	is_complete = is_complete or is_in_probe or stack.is_empty() or reason == "parse_error"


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


func object_ids() -> Array:
	return _object_ids.keys()


## [param names] says what the objects are; the link itself carries only their ids.
func finish(names: Dictionary) -> void:
	_names = names
	is_complete = true


func place() -> Dictionary:
	return {"path": "", "line": 0} if stack.is_empty() else stack[0]


func sentence() -> String:
	var where := "" if stack.is_empty() else " at %s:%d" % [place().path, place().line]
	return "The game halted%s: %s." % [where, message.trim_suffix(".")]


func to_data() -> Dictionary:
	return {
		"reason": reason,
		"message": message,
		"path": place().path,
		"line": place().line,
		"stack": stack,
		"locals": _encode_scope(_scopes[0]),
		"members": _encode_scope(_scopes[1]),
	}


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


func _with_names(value: Variant, depth: int) -> Variant:
	if value is EncodedObjectAsID:
		var object: EncodedObjectAsID = value
		if _object_ids.size() < MAX_NAMED:
			_object_ids[object.object_id] = true
		return _names.get(object.object_id, {"type": "Object"}) if object.object_id else null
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
