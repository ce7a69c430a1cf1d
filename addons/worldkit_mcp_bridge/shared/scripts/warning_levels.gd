@tool
extends RefCounted
## The project's settings for GDScript warnings.

const PREFIX := "debug/gdscript/warnings/"
const WARN := 1
const ERROR := 2

static var _names := PackedStringArray()


## A line for the top of a script that the addon writes, so that it compiles with any settings.
static func ignore_all() -> String:
	return line_ignoring(names())


static func line_ignoring(warnings: PackedStringArray) -> String:
	return '@warning_ignore_start("%s")\n' % '", "'.join(warnings)


## The warnings that the project has made errors, and that are none by default.
static func made_errors() -> PackedStringArray:
	var is_raised := func(name: String) -> bool:
		var is_error := is_same(ProjectSettings.get_setting(PREFIX + name), ERROR)
		return is_error and not is_same(ProjectSettings.property_get_revert(PREFIX + name), ERROR)
	return PackedStringArray(Array(names()).filter(is_raised))


## For a script whose lines must keep their numbers, so that no line can be put above them.
static func compile_without(script: GDScript) -> Error:
	var update := compiler_update()
	if made_errors().is_empty() or update.is_null():
		return script.reload()
	var were_enabled: Variant = ProjectSettings.get_setting(PREFIX + "enable")
	ProjectSettings.set_setting(PREFIX + "enable", false)
	update.call()
	var error := script.reload()
	ProjectSettings.set_setting(PREFIX + "enable", were_enabled)
	update.call()
	return error


## What makes the compiler read the settings again; null in an engine that has no such thing.
static func compiler_update() -> Callable:
	for connection: Dictionary in ProjectSettings.settings_changed.get_connections():
		if str(connection.callable).contains("GDScriptParser::update_project_settings"):
			return connection.callable
	return Callable()


## Every warning that the compiler knows, as `@warning_ignore` spells it.
static func names() -> PackedStringArray:
	if _names.is_empty():
		for info in ProjectSettings.get_property_list():
			var setting: String = info.name
			if setting.begins_with(PREFIX) and info.type == TYPE_INT and not setting.contains("."):
				_names.append(setting.trim_prefix(PREFIX))
	return _names
