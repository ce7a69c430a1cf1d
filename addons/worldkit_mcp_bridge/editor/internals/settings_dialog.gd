@tool
extends RefCounted
## Tells the Project Settings dialog of changes. It keeps its own copy of the input map, and it is
## what makes an autoload's name known to scripts. The public calls add undo steps of their own.

const EditorNodes := preload("editor_nodes.gd")


## False if this editor is built otherwise.
static func refresh_autoloads() -> bool:
	return _call("EditorAutoloadSettings", &"update_autoload")


static func refresh_input_map() -> bool:
	return _call("ProjectSettingsEditor", &"_update_action_map_editor")


static func _call(type: String, method: StringName) -> bool:
	var node := EditorNodes.find(type)
	if node == null or not node.has_method(method):
		return false
	node.call(method)
	return true
