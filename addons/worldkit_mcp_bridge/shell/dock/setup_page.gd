@tool
extends "dock_page.gd"
## Lists the clients that can be set up, beside the next step for one and its config to copy.

const ClientEntry := preload("client_entry.gd")
const Clients := preload("../../generated/clients.gd")

const NEEDS_NODE := " It needs Node.js, and fetches %s from npm."

var _step := Label.new()
var _config: TextEdit


func _init() -> void:
	super({"Your assistant": Vector2i(140, 1)})
	name = "Connect"
	list.name = "Assistants"
	list.accessibility_name = "Assistants to set up"
	list.item_selected.connect(_show_client)
	side.size_flags_stretch_ratio = 4.0
	_step.name = "Step"
	_step.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_step.custom_minimum_size.x = 200 * EditorInterface.get_editor_scale()
	_step.size_flags_horizontal = SIZE_EXPAND_FILL
	_buttons.add_child(_step)
	var copy := _add_button("Copy", "Copy the config to the clipboard.", _copy)
	copy.size_flags_vertical = SIZE_SHRINK_END
	_config = _add_text("Config", "")
	for client in Clients.ALL:
		_add_row(list.get_root(), [client.title])
	list.get_root().get_child(0).select(0)
	visibility_changed.connect(outdate)


func _notification(what: int) -> void:
	# The user may come back from running init.
	if what == NOTIFICATION_APPLICATION_FOCUS_IN:
		outdate()


func _fill() -> void:
	_show_client()


func _show_client() -> void:
	var client := Clients.ALL[list.get_selected().get_index()]
	var installed := ClientEntry.installed_command()
	var place := "%s's %s" % [client.title, client.file]
	if not client.get("isUsers", false):
		place = "%s in the project's folder" % client.file
	var source := "" if installed else NEEDS_NODE % Clients.PACKAGE
	_step.text = "1. Add this to %s.%s\n2. %s" % [place, source, client.nextStep]
	_config.text = ClientEntry.text(client, installed if installed else ClientEntry.npx_command())


func _copy() -> void:
	_show_client()
	DisplayServer.clipboard_set(_config.text)
