@tool
extends RefCounted
## Commands of the editor that have no public call. Each returns false if this editor lacks it.

const EditorNodes := preload("editor_nodes.gd")

const STOP_SIGNAL := &"stop_pressed"
## Menus keep their items in English, and translate them as they are drawn.
const EMBED_ITEM := "Embed Game on Next Play"


## Presses the item of the main menus that has this shortcut.
static func press(shortcut_path: String) -> bool:
	var shortcut := EditorInterface.get_editor_settings().get_shortcut(shortcut_path)
	for menu: PopupMenu in _menus_in("EditorTitleBar") if shortcut else []:
		for index in menu.item_count:
			if menu.get_item_shortcut(index) == shortcut:
				menu.id_pressed.emit(menu.get_item_id(index))
				return true
	return false


## The Project Settings dialog is what makes an autoload's name known to scripts. The public calls
## would add undo steps of their own.
static func refresh_autoloads() -> bool:
	return _call("EditorAutoloadSettings", &"update_autoload")


## That dialog also keeps its own copy of the input map.
static func refresh_input_map() -> bool:
	return _call("ProjectSettingsEditor", &"_update_action_map_editor")


## Reads project.godot as the dialog about files that were modified outside does.
static func reload_settings() -> bool:
	for dialog in EditorInterface.get_base_control().get_children():
		for connection in dialog.get_signal_connection_list(&"confirmed"):
			var listener: Callable = connection.callable
			if str(listener).ends_with("::_reload_project_settings"):
				listener.call()
				return true
	return false


## [param listener] is called whenever a game is stopped.
static func listen_for_stop(listener: Callable) -> bool:
	var bar := EditorNodes.find("EditorRunBar")
	return bar != null and bar.has_signal(STOP_SIGNAL) and bar.connect(STOP_SIGNAL, listener) == OK


## Calls [param play] so that the game gets a window of its own. Embedding resizes the game, gives
## a headless one a window, and releases held input as the focus moves. False if it may be embedded.
static func play_unembedded(play: Callable) -> bool:
	var toggle := Callable()
	var is_found := not DisplayServer.has_feature(DisplayServer.FEATURE_WINDOW_EMBEDDING)
	for menu: PopupMenu in [] if is_found else _menus_in("GameView"):
		for index in menu.item_count:
			if menu.get_item_text(index) == EMBED_ITEM:
				is_found = true
				if menu.is_item_checked(index):
					toggle = menu.emit_signal.bind(&"id_pressed", menu.get_item_id(index))
	for action: Callable in [toggle, play, toggle]:
		if action.is_valid():
			action.call()
	return is_found


static func _menus_in(type: String) -> Array:
	var node := EditorNodes.find(type)
	return [] if node == null else node.find_children("*", "PopupMenu", true, false)


static func _call(type: String, method: StringName) -> bool:
	var node := EditorNodes.find(type)
	if node == null or not node.has_method(method):
		return false
	node.call(method)
	return true
