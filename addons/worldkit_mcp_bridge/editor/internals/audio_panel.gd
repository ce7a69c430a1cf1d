@tool
extends RefCounted
## The editor's Audio panel. Shortly after any change it saves the AudioServer's buses to a file of
## its own choosing, whatever that holds by then. Its only way to another file clears the undo
## history, so this takes over its timer and its label instead.

## The panel wants to save. Whoever listens saves, or calls [method save_as_godot_would].
signal save_due

var _panel: Control
var _timer: Timer
var _label: Label
var _godot_save: Callable
## The file name that the label has from us; empty while the panel's own file is the right one.
var _our_name := ""


func _init() -> void:
	for connection: Dictionary in AudioServer.bus_layout_changed.get_connections():
		var callable: Callable = connection.callable
		var listener := callable.get_object()
		if listener != null and listener.is_class("EditorAudioBuses"):
			_take_over(listener as Control)


func close() -> void:
	if is_available():
		_timer.timeout.disconnect(save_due.emit)
		_timer.timeout.connect(_godot_save)
		_panel = null


func is_available() -> bool:
	return is_instance_valid(_panel)


## The name of the file that the panel shows; empty if it has never been on screen.
func file_name() -> String:
	return _label.text if is_available() else ""


func is_save_due() -> bool:
	if not is_available():
		return false
	return not _timer.is_stopped() or EditorInterface.is_object_edited(AudioServer)


func cancel_save() -> void:
	EditorInterface.set_object_edited(AudioServer, false)
	for bus in AudioServer.bus_count:
		for index in AudioServer.get_bus_effect_count(bus):
			EditorInterface.set_object_edited(AudioServer.get_bus_effect(bus, index), false)
	if is_available():
		_timer.stop()


func save_as_godot_would() -> void:
	_godot_save.call()


## Whether the panel stands for a file that was given to [method show_file], and not for its own.
func is_redirected() -> bool:
	return not _our_name.is_empty() and file_name() == _our_name


func show_file(path: String) -> void:
	if is_available():
		_our_name = path.get_file()
		_label.text = _our_name
		_label.tooltip_text = _our_name


func _take_over(panel: Control) -> void:
	var timers := panel.find_children("*", "Timer", true, false).filter(_calls.bind(panel))
	var rows := panel.find_children("*", "HBoxContainer", true, false)
	var has_row := rows and rows[0].get_child_count() > 1
	var label := rows[0].get_child(1) as Label if has_row else null
	if timers.size() != 1 or label == null:
		return
	_panel = panel
	_label = label
	_timer = timers[0]
	_godot_save = _timer.timeout.get_connections()[0].callable
	_timer.timeout.disconnect(_godot_save)
	_timer.timeout.connect(save_due.emit)
	_panel.visibility_changed.connect(_on_visibility_changed)
	for dialog: FileDialog in panel.find_children("*", "FileDialog", false, false):
		dialog.file_selected.connect(_on_file_selected)


static func _calls(timer: Timer, panel: Control) -> bool:
	var connections := timer.timeout.get_connections()
	var callable: Callable = connections[0].callable if connections else Callable()
	return callable.get_object() == panel


# The panel names its own file again each time that it appears.
func _on_visibility_changed() -> void:
	if not _panel.is_visible_in_tree() and not is_redirected():
		_our_name = ""
	elif _our_name:
		show_file(_our_name)


func _on_file_selected(_path: String) -> void:
	_our_name = ""
