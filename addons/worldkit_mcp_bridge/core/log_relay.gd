@tool
extends Logger
## Stands in for [method OS.add_logger] and [method OS.remove_logger]. The engine's list of loggers
## has no lock, so changing it crashes the process if another thread is logging. This is added to
## it once, and stays.
##
## A listener has `hear_error(error)`, and may have `hear_message(text, is_error)`. An error has
## `message`, `file`, `line`, `type` (an [enum Logger.ErrorType]) and `traces`.

static var _is_added := false
static var _mutex := Mutex.new()
static var _listeners: Array[Object] = []


static func add(listener: Object) -> void:
	if not _is_added:
		_is_added = true
		OS.add_logger(new())
	_mutex.lock()
	_listeners.append(listener)
	_mutex.unlock()


static func remove(listener: Object) -> void:
	_mutex.lock()
	_listeners.erase(listener)
	_mutex.unlock()


# As in probe/runtime/uplink.gd, the default arguments keep someone who steps into a print out of
# here.
func _log_message(
	message: String,
	is_error: bool,
	lines_left := EngineDebugger.get_lines_left() if EngineDebugger.is_active() else 0,
	_unseen: Variant = lines_left > 0 and EngineDebugger.call(&"set_lines_left", -1),
) -> void:
	_pass_on(&"hear_message", [message, is_error])
	if lines_left > 0:
		EngineDebugger.set_lines_left(lines_left)


func _log_error(
	_function: String,
	file: String,
	line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	type: int,
	traces: Array[ScriptBacktrace],
	lines_left := EngineDebugger.get_lines_left() if EngineDebugger.is_active() else 0,
	_unseen: Variant = lines_left > 0 and EngineDebugger.call(&"set_lines_left", -1),
) -> void:
	var message := code if rationale.is_empty() else rationale
	var error := {"message": message, "file": file, "line": line, "type": type, "traces": traces}
	_pass_on(&"hear_error", [error])
	if lines_left > 0:
		EngineDebugger.set_lines_left(lines_left)


func _pass_on(method: StringName, arguments: Array) -> void:
	_mutex.lock()
	var listeners := _listeners.duplicate()
	_mutex.unlock()
	for listener: Object in listeners:
		if listener.has_method(method):
			listener.callv(method, arguments)
