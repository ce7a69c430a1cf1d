@tool
extends RefCounted
## Notices script errors in the addon's own code. GDScript only leaves the function that erred,
## so its caller would go on and report success.

const Protocol := preload("../../generated/protocol.gd")

var count := 0
var last := ""


func hear_error(error: Dictionary) -> void:
	var file: String = error.file
	var is_own := file.begins_with("res://" + Protocol.ADDON_FOLDER)
	if is_own and error.type == Logger.ERROR_TYPE_SCRIPT:
		count += 1
		last = "%s (%s:%d)" % [error.message, file.get_file(), error.line]
