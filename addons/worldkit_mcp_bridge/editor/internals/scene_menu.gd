@tool
extends RefCounted
## Presses items of the editor's Scene menu, for commands that have no public call.

const EditorNodes := preload("editor_nodes.gd")


## False if this editor has no such item.
static func press(shortcut_path: String) -> bool:
	var shortcut := EditorInterface.get_editor_settings().get_shortcut(shortcut_path)
	var title_bar := EditorNodes.find("EditorTitleBar")
	if shortcut == null or title_bar == null:
		return false
	for menu: PopupMenu in title_bar.find_children("*", "PopupMenu", true, false):
		for index in menu.item_count:
			if menu.get_item_shortcut(index) == shortcut:
				menu.id_pressed.emit(menu.get_item_id(index))
				return true
	return false
