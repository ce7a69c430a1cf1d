@tool
extends RefCounted
## Collects the errors that the main thread logs between [method start] and [method stop].

const LogRelay := preload("log_relay.gd")

## For each file, so that a flood from one place hides no error from another.
const MAX_ERRORS := 64

## In the form that log_relay.gd describes.
var errors: Array[Dictionary] = []

var _counts: Dictionary[String, int] = {}


func hear_error(error: Dictionary) -> void:
	if Thread.is_main_thread():
		_counts[error.file] = _counts.get(error.file, 0) + 1
		if _counts[error.file] <= MAX_ERRORS:
			errors.append(error)


func start() -> void:
	errors = []
	_counts.clear()
	LogRelay.add(self)


func stop() -> Array[Dictionary]:
	LogRelay.remove(self)
	return errors
