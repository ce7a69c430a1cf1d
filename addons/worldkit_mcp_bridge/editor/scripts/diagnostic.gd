@tool
extends RefCounted
## One fault at one place, in the form in which tools return it.

const MAX_MESSAGE := 600


## What is sure to fail.
static func error(kind: String, path: String, line: int, message: String) -> Dictionary:
	var text := message.left(MAX_MESSAGE)
	return {"path": path, "line": line, "severity": "error", "kind": kind, "message": text}


## What may be meant, or may be put right by code while the game runs.
static func warning(kind: String, path: String, line: int, message: String) -> Dictionary:
	return error(kind, path, line, message).merged({"severity": "warning"}, true)


static func is_error(diagnostic: Dictionary) -> bool:
	return diagnostic.severity == "error"
