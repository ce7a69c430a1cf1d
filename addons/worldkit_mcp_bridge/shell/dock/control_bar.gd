@tool
extends HFlowContainer
## Who is connected, and the person's two switches.

signal clear_pressed

const _Access := preload("../../editor/state/access.gd")
const _Client := preload("../../editor/state/client.gd")
const Enums := preload("../../generated/types/enums.gd")

const LEVEL_HINTS: Dictionary[_Access._Level, String] = {
	_Access._Level.CORE: "See the scene's nodes, and select one.",
	_Access._Level.READ: "Read scenes, files and logs. Change nothing.",
	_Access._Level.EDIT: "Also edit scenes and files, and run the game.",
	_Access._Level.FULL: "Also run GDScript inside this editor.",
}

var _access: _Access
var _clients := Label.new()
var _level := OptionButton.new()
var _pause := CheckButton.new()


func _init(access: _Access) -> void:
	_access = access
	_clients.name = "Clients"
	_clients.size_flags_horizontal = SIZE_EXPAND_FILL
	_clients.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	_clients.custom_minimum_size.x = 200 * EditorInterface.get_editor_scale()
	_clients.mouse_filter = MOUSE_FILTER_PASS
	_level.name = "Level"
	_level.tooltip_text = "The most that any assistant may do in this project."
	for level in LEVEL_HINTS:
		_level.add_item("Access: " + Enums.ACCESS_WORDS[level])
		_level.set_item_tooltip(-1, LEVEL_HINTS[level])
	_level.item_selected.connect(_on_level_selected)
	_pause.name = "Pause"
	_pause.text = "Pause"
	_pause.tooltip_text = "Refuse every call, and stop those that are running."
	_pause.toggled.connect(access.set_paused)
	var clear := Button.new()
	clear.name = "Clear"
	clear.text = "Clear"
	clear.tooltip_text = "Empty the list of calls."
	clear.theme_type_variation = &"FlatButton"
	clear.pressed.connect(clear_pressed.emit)
	for control: Control in [_clients, _level, _pause, clear]:
		add_child(control)


func show_state(clients: Array[_Client]) -> void:
	var names := PackedStringArray()
	for client in clients:
		names.append("%s (%s)" % [client.name, Enums.ACCESS_WORDS[_access.level_for(client)]])
	var state := "Paused: " if _access.is_paused else "Connected: "
	_clients.text = state + ", ".join(names) if names else "No assistant is connected."
	_clients.tooltip_text = "\n".join(names)
	_level.select(_access.level)
	_pause.set_pressed_no_signal(_access.is_paused)


func _on_level_selected(index: int) -> void:
	_access.choose_level(index as _Access._Level)
