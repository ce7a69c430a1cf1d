@tool
extends RefCounted
## What one run of the game logged. It is kept in the editor, so it outlives a crash.

const _GameError := preload("../../generated/types/game_error.gd")
const _LogBook := preload("../../shared/log_book.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Severity := preload("../../generated/types/enums.gd")._Severity
const Wording := preload("../../core/wording.gd")

const OUTPUT_IS_ERROR := 1
## Where the stack starts in the engine's error message.
const STACK_START := 11
## The engine's code for "warnings were dropped", which it sends as an error. It is no fault of the
## game: a step runs frames so fast that one warning in each is too many.
const WARNINGS_DROPPED := "TOO_MANY_WARNINGS"
const MAX_REPORTED := 10
const MAX_MESSAGE := 400

var book := _LogBook.new()
## Where the game's own output begins in the book, after the engine's.
var own_start := 0
## The first line that the game gave to printerr(). That is output, and no error with a place.
var first_printed_error := ""

## Since the last report, by [message, path, line].
var _errors: Dictionary[Array, _GameError] = {}


## [param data] is that of the engine's `output`: the texts, and the kind of each.
func add_output(data: Array) -> void:
	var texts: PackedStringArray = data[0]
	for index in texts.size():
		var severity := _Severity.ERROR if data[1][index] == OUTPUT_IS_ERROR else _Severity.INFO
		# The engine joins the prints of one frame.
		for line in texts[index].split("\n"):
			book.add(severity, line)
			if severity == _Severity.ERROR and first_printed_error.is_empty():
				first_printed_error = Wording.clipped(line, MAX_MESSAGE)


## [param data] is that of the engine's `error`: at 7 its code, at 8 its text, at 9 "is a warning".
func add_engine_error(data: Array) -> void:
	var path: String = data[4]
	var line: int = data[6]
	var stack := []
	for at in range(STACK_START, data.size(), 3):
		if str(data[at]).begins_with(Protocol.ADDON_PATH):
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
	var text := Wording.clipped(message, MAX_MESSAGE)
	var error := _GameError.new(text, path.left(MAX_MESSAGE), line, 0)
	var key := [error.message, error.path, line]
	if not _errors.has(key) and _errors.size() >= MAX_REPORTED:
		key = []
		error = _GameError.new('Others; godot_get_logs with target "game" has them.', "", 0, 0)
	error = _errors.get_or_add(key, error)
	error.count += 1


## The errors since the last call.
func take_errors() -> Array[_GameError]:
	var errors := _errors.values()
	_errors.clear()
	return errors
