@tool
extends HFlowContainer
## Who is connected, and the person's two switches.

signal clear_pressed

const _Access := preload("../../editor/state/access.gd")
const _Link := preload("../connection/link.gd")
const Protocol := preload("../../generated/protocol.gd")

const LEVEL_HINTS: Dictionary[String, String] = {
	"core": "See the scene's nodes, and select one.",
	"read": "Read scenes, files and logs. Change nothing.",
	"edit": "Also edit scenes and files, and run the game.",
	"full": "Also run GDScript inside this editor.",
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
	for level in Protocol.ACCESS_LEVELS:
		_level.add_item("Access: " + level)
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


func show_state(clients: Array[_Link]) -> void:
	var names := PackedStringArray()
	for link in clients:
		names.append("%s (%s)" % [link.client_name, _access.effective(link.access)])
	var state := "Paused: " if _access.is_paused else "Connected: "
	_clients.text = state + ", ".join(names) if names else "No assistant is connected."
	_clients.tooltip_text = "\n".join(names)
	_level.select(Protocol.ACCESS_LEVELS.find(_access.level))
	_pause.set_pressed_no_signal(_access.is_paused)


func _on_level_selected(index: int) -> void:
	_access.choose_level(Protocol.ACCESS_LEVELS[index])
