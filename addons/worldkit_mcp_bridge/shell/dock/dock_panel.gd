@tool
extends VBoxContainer
## Keeps the person in charge: who is connected, what they may do, and what they did.
##
## Client text goes only into controls that know no markup, with translation off.

const _Access := preload("../../editor/state/access.gd")
const _CallsPage := preload("calls_page.gd")
const _ChangesPage := preload("changes_page.gd")
const _Dispatcher := preload("../dispatch/dispatcher.gd")
const _Dock := preload("dock.gd")
const _DockPage := preload("dock_page.gd")
const Enums := preload("../../generated/types/enums.gd")
const _Hub := preload("../connection/hub.gd")
const Protocol := preload("../../generated/protocol.gd")
const _ResultsPage := preload("results_page.gd")
const _Services := preload("../../editor/services.gd")
const _SetupPage := preload("setup_page.gd")

const LEVEL_HINTS: Dictionary[_Access._Level, String] = {
	_Access._Level.CORE: "See the scene's nodes, and select one.",
	_Access._Level.READ: "Read scenes, files and logs. Change nothing.",
	_Access._Level.EDIT: "Also edit scenes and files, and run the game.",
	_Access._Level.FULL: "Also run GDScript inside this editor.",
}
const SET_UP := (
	'Copy a config from Connect, or run "worldkit-mcp init --client NAME".'
	+ ' If that fails, "worldkit-mcp doctor" says why.'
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
var _clients := Label.new()
var _level := OptionButton.new()
var _pause := CheckButton.new()
var _advice := Label.new()
var _tabs := TabBar.new()
var _pages: Array[_DockPage] = []
var _is_setting_up := true


func _init(dock: _Dock, services: _Services, hub: _Hub, dispatcher: _Dispatcher) -> void:
	_dock = dock
	_access = services.access
	_hub = hub
	var calls := _CallsPage.new()
	dispatcher.runner.finished.connect(calls.add)
	_pages = [
		_ChangesPage.new(services.recorder, dispatcher, services.activity),
		_ResultsPage.new(services.play.results, dispatcher),
		calls,
		_SetupPage.new(),
	]
	_lay_out()
	_access.changed.connect(_show_state)
	hub.clients_changed.connect(_show_state)
	hub.clients_changed.connect(_leave_setup)


func _notification(what: int) -> void:
	if what == NOTIFICATION_THEME_CHANGED:
		_show_state()


func _lay_out() -> void:
	_advice.name = "Advice"
	_advice.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_advice.custom_minimum_size.x = 200 * EditorInterface.get_editor_scale()
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	add_child(_make_bar())
	add_child(_advice)
	for page in _pages:
		page.size_flags_vertical = SIZE_EXPAND_FILL
		page.custom_minimum_size.y = 180 * EditorInterface.get_editor_scale()
		page.vertical = _dock.is_vertical
		_dock.layout_changed.connect(page.set_vertical)
		_tabs.add_tab(page.name)
		add_child(page)
	_tabs.tab_changed.connect(_show_page)
	_tabs.current_tab = _pages.size() - 1
	_leave_setup()


# The dock opens on the set-up page, until an assistant connects. It does not go back there when
# the last one leaves, since that is when the user reviews the changes.
func _leave_setup() -> void:
	if _is_setting_up and not _hub.clients().is_empty():
		_is_setting_up = false
		if _pages[_tabs.current_tab] is _SetupPage:
			_tabs.current_tab = 0


func _show_page(index: int) -> void:
	for page in _pages:
		page.visible = page == _pages[index]


# The pages, who is connected, and the person's two switches.
func _make_bar() -> Control:
	_clients.name = "Clients"
	_clients.size_flags_horizontal = SIZE_EXPAND_FILL
	_clients.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	_clients.custom_minimum_size.x = 200 * EditorInterface.get_editor_scale()
	_clients.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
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
	_tabs.name = "Pages"
	_tabs.clip_tabs = false
	var bar := HFlowContainer.new()
	for control: Control in [_tabs, _clients, _level, _pause]:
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
