@tool
extends VBoxContainer
## Keeps the person in charge: who is connected, what they may do, and what they did.
##
## Client text goes only into controls that know no markup, with translation off.

const _Access := preload("../../editor/state/access.gd")
const _CallList := preload("call_list.gd")
const _Dock := preload("dock.gd")
const Enums := preload("../../generated/types/enums.gd")
const _Hub := preload("../connection/hub.gd")
const Protocol := preload("../../generated/protocol.gd")

const LEVEL_HINTS: Dictionary[_Access._Level, String] = {
	_Access._Level.CORE: "See the scene's nodes, and select one.",
	_Access._Level.READ: "Read scenes, files and logs. Change nothing.",
	_Access._Level.EDIT: "Also edit scenes and files, and run the game.",
	_Access._Level.FULL: "Also run GDScript inside this editor.",
}
const SET_UP := (
	'In the project\'s folder, run "worldkit-mcp init --client NAME", then start that client.'
	+ ' If it still does not connect, "worldkit-mcp doctor" says why.'
)
const REFUSALS: Dictionary[int, String] = {
	Protocol.CLOSE_WRONG_PROOF:
	'A server was found, but its secret or project differs. "worldkit-mcp doctor" says which.',
	Protocol.CLOSE_WRONG_VERSION:
	'A server of another version was found. Run "worldkit-mcp init", and reload the project.',
	Protocol.CLOSE_SECOND_EDITOR:
	(
		"The assistant is working in another editor on this project. Close that one;"
		+ " a headless one makes way once the assistant has saved its scenes."
	),
}

var calls := _CallList.new()

var _dock: _Dock
var _access: _Access
var _hub: _Hub
var _clients := Label.new()
var _level := OptionButton.new()
var _pause := CheckButton.new()
var _advice := Label.new()
var _split := SplitContainer.new()
var _details := TextEdit.new()


func _init(dock: _Dock, access: _Access, hub: _Hub) -> void:
	_dock = dock
	_access = access
	_hub = hub
	calls.call_chosen.connect(_on_call_chosen)
	_lay_out()
	_split.vertical = dock.is_vertical
	dock.layout_changed.connect(_split.set_vertical)
	access.changed.connect(_show_state)
	hub.clients_changed.connect(_show_state)


func _notification(what: int) -> void:
	if what == NOTIFICATION_THEME_CHANGED:
		_details.add_theme_font_override(&"font", get_theme_font(&"source", &"EditorFonts"))
		_show_state()


func _lay_out() -> void:
	_advice.name = "Advice"
	_advice.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_advice.custom_minimum_size.x = 200 * EditorInterface.get_editor_scale()
	calls.name = "Calls"
	calls.size_flags_stretch_ratio = 2.5
	_details.name = "Details"
	_details.editable = false
	_details.wrap_mode = TextEdit.LINE_WRAPPING_BOUNDARY
	_details.placeholder_text = "Click a call to see its answer and select its node."
	_split.size_flags_vertical = SIZE_EXPAND_FILL
	_split.custom_minimum_size.y = 180 * EditorInterface.get_editor_scale()
	for pane: Control in [calls, _details]:
		pane.size_flags_horizontal = SIZE_EXPAND_FILL
		pane.size_flags_vertical = SIZE_EXPAND_FILL
		_split.add_child(pane)
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	for row: Control in [_make_bar(), _advice, _split]:
		add_child(row)


# Who is connected, and the person's two switches.
func _make_bar() -> Control:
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
	_level.item_selected.connect(_access.choose_level)
	_pause.name = "Pause"
	_pause.text = "Pause"
	_pause.tooltip_text = "Refuse every call, and stop those that are running."
	_pause.toggled.connect(_access.set_paused)
	var clear := Button.new()
	clear.name = "Clear"
	clear.text = "Clear"
	clear.tooltip_text = "Empty the list of calls."
	clear.theme_type_variation = &"FlatButton"
	clear.pressed.connect(calls.forget)
	clear.pressed.connect(_details.clear)
	var bar := HFlowContainer.new()
	for control: Control in [_clients, _level, _pause, clear]:
		bar.add_child(control)
	return bar


func _show_state() -> void:
	var clients := _hub.clients()
	var names := PackedStringArray()
	for client in clients:
		names.append("%s (%s)" % [client.name, Enums.ACCESS_WORDS[_access.level_for(client)]])
	var state := "Paused: " if _access.is_paused else "Connected: "
	_clients.text = state + ", ".join(names) if names else "No assistant is connected."
	_clients.tooltip_text = "\n".join(names)
	_level.select(_access.level)
	_pause.set_pressed_no_signal(_access.is_paused)
	_advice.visible = clients.is_empty()
	_advice.text = REFUSALS.get(_hub.refusal, SET_UP)
	# The tab shows the state while the dock is closed.
	var color := &"warning_color" if _access.is_paused else &"success_color"
	var is_plain := clients.is_empty() and not _access.is_paused
	_dock.title = "WorldKit (paused)" if _access.is_paused else "WorldKit"
	_dock.title_color = Color(0, 0, 0, 0) if is_plain else get_theme_color(color, &"Editor")


func _on_call_chosen(entry: _CallList._Entry) -> void:
	_details.text = entry.details
	var node := instance_from_id(entry.node_id) as Node
	var root := EditorInterface.get_edited_scene_root()
	if node != null and root != null and (node == root or root.is_ancestor_of(node)):
		EditorInterface.get_selection().clear()
		EditorInterface.get_selection().add_node(node)
	elif entry.node_id != 0:
		_details.text += "\n\nThat node is not in the scene being edited."
