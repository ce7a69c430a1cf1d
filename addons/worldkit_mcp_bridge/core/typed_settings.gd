@tool
extends RefCounted
## Reads a project setting as the engine does: project.godot may hold any type, which is converted.


static func whole_number(name: String) -> int:
	return type_convert(ProjectSettings.get_setting(name), TYPE_INT)


static func text(name: String) -> String:
	return str(ProjectSettings.get_setting(name, ""))
