@tool
extends RefCounted
## What Godot 3's names are called in Godot 4.

const GDScriptCompiler := preload("../../../editor/scripts/gdscript_compiler.gd")
const _ScriptTokens := preload("../../../core/text/script_tokens.gd")

## Old name → new, for those that the compiler has no hint for: more than their name changed.
const REPLACED: Dictionary[String, String] = {
	"File": "FileAccess",
	"Directory": "DirAccess",
	"YSort": "Node2D with y_sort_enabled",
	"SceneTreeTween": "Tween",
	"DynamicFont": "FontFile",
	"instance": "instantiate",
	"yield": "the await keyword",
	"funcref": "Callable",
	"interpolate_property": "tween_property",
	"move_and_slide_with_snap": "move_and_slide with floor_snap_length",
	"pause_mode": "process_mode",
	"update": "queue_redraw",
	"translation": "position",
	"rect_size": "size",
	"rect_position": "position",
}

static var _hint := RegEx.create_from_string(r'Did you mean to use "(\w+)')


## A sentence with a leading space; empty for a name that was not renamed.
static func hint(old_name: String) -> String:
	var new_name: String = REPLACED.get(old_name, "")
	if new_name.is_empty() and old_name.is_valid_ascii_identifier():
		new_name = _ask_compiler(old_name)
	return "" if new_name.is_empty() else " Godot 3's %s is now %s." % [old_name, new_name]


# The engine has the full table, and shows it only in its error messages.
static func _ask_compiler(old_name: String) -> String:
	var source := "func _probe():\n\tprint({name})\n\t{name}()\n".format({"name": old_name})
	for diagnostic in GDScriptCompiler.diagnose("res://old_name.gd", _ScriptTokens.new(source)):
		var found := _hint.search(diagnostic.message)
		if found != null:
			return found.get_string(1)
	return ""
