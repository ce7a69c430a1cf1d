@tool
extends Logger
## Collects the errors that the main thread logs between [method start] and [method stop].

const LogRelay := preload("log_relay.gd")

## For each file, so that a flood from one place hides no error from another.
const MAX_ERRORS := 64

## Each has `message`, `file`, `line` and `type` (an [enum Logger.ErrorType]).
var errors: Array[Dictionary] = []

var _counts: Dictionary[String, int] = {}


func _log_error(
	_function: String,
	file: String,
	line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	error_type: int,
	_script_backtraces: Array[ScriptBacktrace],
) -> void:
	if OS.get_thread_caller_id() != OS.get_main_thread_id():
		return
	_counts[file] = _counts.get(file, 0) + 1
	if _counts[file] <= MAX_ERRORS:
		var message := code if rationale.is_empty() else rationale
		errors.append({"message": message, "file": file, "line": line, "type": error_type})


func start() -> void:
	errors = []
	_counts.clear()
	LogRelay.add(self)


func stop() -> Array[Dictionary]:
	LogRelay.remove(self)
	return errors
