@tool
extends RefCounted
## What one run of the game logged. It is kept in the editor, so it outlives a crash.

const _LogBook := preload("../../shared/log_book.gd")
const _Severity := preload("../../generated/types/enums.gd")._Severity
const Wire := preload("../../shared/wire.gd")

const OUTPUT_IS_ERROR := 1
## Where the stack starts in the engine's error message.
const STACK_START := 11
## The engine sends this as an error. A step runs frames fast, so a warning a frame is enough.
const WARNINGS_DROPPED := "TOO_MANY_WARNINGS"
const MAX_REPORTED := 10
const MAX_MESSAGE := 400

var book := _LogBook.new()

## [message, path, line] → count, since the last report.
var _errors: Dictionary[Array, int] = {}
var _unlisted := 0


func add_output(data: Array) -> void:
	var texts: PackedStringArray = data[0]
	for index in texts.size():
		var severity := _Severity.ERROR if data[1][index] == OUTPUT_IS_ERROR else _Severity.INFO
		# The engine joins the prints of one frame.
		for line in texts[index].split("\n"):
			book.add(severity, line)


func add_engine_error(data: Array) -> void:
	var path: String = data[4]
	var line: int = data[6]
	var stack := []
	for at in range(STACK_START, data.size(), 3):
		if Wire.is_addon_file(str(data[at])):
			break
		# push_error() and the engine's checks name a C++ file; their caller matters more.
		if stack.is_empty() and not path.contains("://"):
			path = data[at]
			line = data[at + 2]
		stack.append("%s:%d in %s" % [data[at], data[at + 2], data[at + 1]])
	var message: String = data[8] if data[8] else data[7]
	if data[9] or data[7] == WARNINGS_DROPPED:
		book.add(_Severity.WARNING, message, path, line, stack if stack.size() > 1 else [])
	else:
		add_error(message, path, line, stack if stack.size() > 1 else [])


func add_error(message: String, path: String, line: int, stack: Array = []) -> void:
	book.add(_Severity.ERROR, message, path, line, stack)
	var key := [message.left(MAX_MESSAGE), path.left(MAX_MESSAGE), line]
	if _errors.has(key) or _errors.size() < MAX_REPORTED:
		_errors[key] = _errors.get(key, 0) + 1
	else:
		_unlisted += 1


## The errors since the last call, as the result field `errors`.
func take_errors() -> Array:
	var errors := []
	for key in _errors:
		errors.append({"message": key[0], "path": key[1], "line": key[2], "count": _errors[key]})
	if _unlisted > 0:
		var text := 'Others; godot_get_logs with target "game" has them.'
		errors.append({"message": text, "path": "", "line": 0, "count": _unlisted})
	_errors.clear()
	_unlisted = 0
	return errors
