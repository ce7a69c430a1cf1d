@tool
extends RefCounted
## Makes and compares diagnostics. A diagnostic is one fault at one line of a file.

const _Diagnostic := preload("../../generated/types/diagnostic.gd")
const Wording := preload("../../core/wording.gd")

const _Kind := _Diagnostic._Kind
const _Severity := _Diagnostic._Severity
const MAX_MESSAGE := 600
const ADDONS := "res://addons/"
## The metadata of a diagnostic whose cause may be in other files than its own: those files.
const CAUSES := &"causes"


## For what is sure to fail.
static func error(kind: _Kind, path: String, line: int, message: String) -> _Diagnostic:
	return _Diagnostic.new(path, line, _Severity.ERROR, kind, Wording.clipped(message, MAX_MESSAGE))


## For what may be meant, or may be put right by code while the game runs.
static func warning(kind: _Kind, path: String, line: int, message: String) -> _Diagnostic:
	var text := Wording.clipped(message, MAX_MESSAGE)
	return _Diagnostic.new(path, line, _Severity.WARNING, kind, text)


static func is_error(diagnostic: _Diagnostic) -> bool:
	return diagnostic.severity == _Severity.ERROR


## Equal for equal diagnostics. Sorting by it puts errors first, then goes by file and line.
static func key(diagnostic: _Diagnostic) -> String:
	var severity := _Diagnostic.SEVERITY_WORDS[diagnostic.severity]
	return "%s %s %09d %s" % [severity, diagnostic.path, diagnostic.line, diagnostic.message]
