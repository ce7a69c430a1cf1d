@tool
extends Logger
## Notices script errors in the addon's own code. GDScript only leaves the function that erred,
## so its caller would go on and report success.

const Protocol := preload("../../generated/protocol.gd")

var count := 0
var last := ""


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
	if error_type == ERROR_TYPE_SCRIPT and file.begins_with("res://" + Protocol.ADDON_FOLDER):
		count += 1
		last = "%s (%s:%d)" % [code if rationale.is_empty() else rationale, file.get_file(), line]
