@tool
extends RefCounted
## Commands of the editor that have no public call. Each returns false if this editor lacks it.

const EditorNodes := preload("editor_nodes.gd")

const STOP_SIGNAL := &"stop_pressed"


## Presses the item of the main menus that has this shortcut.
static func press(shortcut_path: String) -> bool:
	return _run(_menu_item(shortcut_path))


static func can_press(shortcut_path: String) -> bool:
	return _menu_item(shortcut_path).is_valid()


## The Project Settings dialog is what makes an autoload's name known to scripts. The public calls
## would add undo steps of their own.
static func refresh_autoloads() -> bool:
	return _run(_autoloads_update())


static func can_refresh_autoloads() -> bool:
	return _autoloads_update().is_valid()


## That dialog also keeps its own copy of the input map.
static func refresh_input_map() -> bool:
	return _run(_input_map_update())


static func can_refresh_input_map() -> bool:
	return _input_map_update().is_valid()


## Reads project.godot as the dialog about files that were modified outside does.
static func reload_settings() -> bool:
	return _run(_settings_reload())


static func can_reload_settings() -> bool:
	return _settings_reload().is_valid()


## [param listener] is called whenever a game is stopped.
static func listen_for_stop(listener: Callable) -> bool:
	var bar := EditorNodes.find("EditorRunBar")
	return bar != null and bar.has_signal(STOP_SIGNAL) and bar.connect(STOP_SIGNAL, listener) == OK


static func _run(command: Callable) -> bool:
	if not command.is_valid():
		return false
	command.call()
	return true


static func _menu_item(shortcut_path: String) -> Callable:
	var shortcut := EditorInterface.get_editor_settings().get_shortcut(shortcut_path)
	var bar := EditorNodes.find("EditorTitleBar")
	if shortcut == null or bar == null:
		return Callable()
	for menu: PopupMenu in bar.find_children("*", "PopupMenu", true, false):
		for index in menu.item_count:
			if menu.get_item_shortcut(index) == shortcut:
				return menu.emit_signal.bind(&"id_pressed", menu.get_item_id(index))
	return Callable()


static func _autoloads_update() -> Callable:
	return _method("EditorAutoloadSettings", &"update_autoload")


static func _input_map_update() -> Callable:
	return _method("ProjectSettingsEditor", &"_update_action_map_editor")


static func _settings_reload() -> Callable:
	for dialog in EditorInterface.get_base_control().get_children():
		for connection in dialog.get_signal_connection_list(&"confirmed"):
			var listener: Callable = connection.callable
			if str(listener).ends_with("::_reload_project_settings"):
				return listener
	return Callable()


static func _method(type: String, method: StringName) -> Callable:
	var node := EditorNodes.find(type)
	return Callable(node, method) if node != null and node.has_method(method) else Callable()
