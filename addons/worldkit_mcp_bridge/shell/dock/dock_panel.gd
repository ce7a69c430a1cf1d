@tool
extends VBoxContainer
## Keeps the person in charge: who is connected, what they may do, and what they did.
##
## Client text goes only into controls that know no markup, with translation off.

const _Access := preload("../../editor/state/access.gd")
const _CallEntry := preload("call_entry.gd")
const CallList := preload("call_list.gd")
const _ControlBar := preload("control_bar.gd")
const _Dock := preload("dock.gd")
const _Hub := preload("../connection/hub.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Job := preload("../dispatch/job.gd")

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

var _dock: _Dock
var _access: _Access
var _hub: _Hub
var _bar: _ControlBar
var _advice := Label.new()
var _split := SplitContainer.new()
var _calls := CallList.new()
var _details := TextEdit.new()


func _init(dock: _Dock, access: _Access, hub: _Hub) -> void:
	_dock = dock
	_access = access
	_hub = hub
	_bar = _ControlBar.new(access)
	_bar.clear_pressed.connect(_calls.forget)
	_bar.clear_pressed.connect(_details.clear)
	_calls.call_chosen.connect(_on_call_chosen)
	_lay_out()
	_follow_layout()
	dock.layout_changed.connect(_follow_layout)
	access.changed.connect(_show_state)
	hub.clients_changed.connect(_show_state)


func _notification(what: int) -> void:
	if what == NOTIFICATION_THEME_CHANGED:
		_details.add_theme_font_override(&"font", get_theme_font(&"source", &"EditorFonts"))
		_show_state()


func note_call(job: _Job) -> void:
	_calls.add(_CallEntry.new(job))


func _lay_out() -> void:
	_advice.name = "Advice"
	_advice.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_advice.custom_minimum_size.x = 200 * EditorInterface.get_editor_scale()
	_calls.name = "Calls"
	_calls.size_flags_stretch_ratio = 2.5
	_details.name = "Details"
	_details.editable = false
	_details.wrap_mode = TextEdit.LINE_WRAPPING_BOUNDARY
	_details.placeholder_text = "Click a call to see its answer and select its node."
	_split.size_flags_vertical = SIZE_EXPAND_FILL
	_split.custom_minimum_size.y = 180 * EditorInterface.get_editor_scale()
	for pane: Control in [_calls, _details]:
		pane.size_flags_horizontal = SIZE_EXPAND_FILL
		pane.size_flags_vertical = SIZE_EXPAND_FILL
		_split.add_child(pane)
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	for row: Control in [_bar, _advice, _split]:
		add_child(row)


func _follow_layout() -> void:
	_split.vertical = _dock.is_vertical


func _show_state() -> void:
	var clients := _hub.clients()
	_bar.show_state(clients)
	_advice.visible = clients.is_empty()
	_advice.text = REFUSALS.get(_hub.refusal, SET_UP)
	# The tab shows the state while the dock is closed.
	var color := &"warning_color" if _access.is_paused else &"success_color"
	var is_plain := clients.is_empty() and not _access.is_paused
	_dock.title = "WorldKit (paused)" if _access.is_paused else "WorldKit"
	_dock.title_color = Color(0, 0, 0, 0) if is_plain else get_theme_color(color, &"Editor")


func _on_call_chosen(entry: _CallEntry) -> void:
	_details.text = entry.message + ("\n\n" + entry.source if entry.source else "")
	var node := instance_from_id(entry.node_id) as Node
	var root := EditorInterface.get_edited_scene_root()
	if node != null and root != null and (node == root or root.is_ancestor_of(node)):
		EditorInterface.get_selection().clear()
		EditorInterface.get_selection().add_node(node)
	elif entry.node_id != 0:
		_details.text += "\n\nThat node is not in the scene being edited."
