@tool
extends RefCounted
## The project's settings for GDScript warnings.

const PREFIX := "debug/gdscript/warnings/"
const WARN := 1
const ERROR := 2

static var _names := PackedStringArray()


## A line for the top of a script that the addon writes, so that it compiles with any settings.
static func ignore_all() -> String:
	return '@warning_ignore_start("%s")\n' % '", "'.join(names())


## Every warning that the compiler knows, as `@warning_ignore` spells it.
static func names() -> PackedStringArray:
	if _names.is_empty():
		for info in ProjectSettings.get_property_list():
			var setting: String = info.name
			if setting.begins_with(PREFIX) and info.type == TYPE_INT and not setting.contains("."):
				_names.append(setting.trim_prefix(PREFIX))
	return _names
