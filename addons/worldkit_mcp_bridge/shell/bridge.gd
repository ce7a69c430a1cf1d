@tool
extends Node
## Wires the connections, the queue and the editor's services together, and drives them each frame.

const _Activity := preload("../editor/state/activity.gd")
const _Dispatcher := preload("dispatch/dispatcher.gd")
const _Dock := preload("dock/dock.gd")
const DockPanel := preload("dock/dock_panel.gd")
const _FramePacer := preload("connection/frame_pacer.gd")
const _Hub := preload("connection/hub.gd")
const _Lifeline := preload("launch/lifeline.gd")
const _LogBook := preload("../shared/log_book.gd")
const _Presence := preload("connection/presence.gd")
const _ScriptLoader := preload("script_loader.gd")
const _Services := preload("../editor/services.gd")

const TOOL_FOLDERS: Array[String] = ["generated", "tools", "shell/generated"]

var _services: _Services
var _hub: _Hub
var _dispatcher: _Dispatcher
var _pacer := _FramePacer.new()
var _presence: _Presence
var _tool_loader := _ScriptLoader.new(_ScriptLoader.SHARED_BY_FEW + TOOL_FOLDERS)
## Null in an editor that a person started.
var _lifeline: _Lifeline


func _init(
	plugin: EditorPlugin, activity: _Activity, logs: _LogBook, presence: _Presence, dock: _Dock
) -> void:
	_services = _Services.new(plugin, activity, logs)
	_hub = _Hub.new(_services)
	_dispatcher = _Dispatcher.new(_services)
	_presence = presence
	_hub.request_received.connect(_dispatcher.accept)
	_hub.cancel_received.connect(_dispatcher.cancel)
	if _Activity.is_launched():
		_lifeline = _Lifeline.new(_services, _hub, presence)
	dock.add_child(DockPanel.new(dock, _services, _hub, _dispatcher))


func _exit_tree() -> void:
	_pacer.release()
	_hub.close()
	_dispatcher.close()
	_services.close()


func _input(_event: InputEvent) -> void:
	_pacer.saw_input = true


func _process(_delta: float) -> void:
	_presence.renew()
	_hub.dial()
	_hub.poll()
	if _dispatcher.is_reentered():
		return
	var has_work := _dispatcher.has_work() or _services.activity.is_importing()
	var may_load := not (has_work or _tool_loader.is_done() or _pacer.is_in_burst())
	if _hub.has_links():
		_pacer.wait(_has_request, has_work or may_load)
	else:
		_pacer.release()
	if _dispatcher.run_next():
		_pacer.note_request()
	elif may_load:
		_tool_loader.load_next()
	_services.recorder.flush(_pacer.is_in_burst())
	_hub.share_state()
	if _lifeline != null and not _dispatcher.has_work():
		_lifeline.check()


## The command line of a game that is about to start.
func game_arguments(args: PackedStringArray) -> PackedStringArray:
	return _services.play.note_launch(args, _hub.clients() + _dispatcher.running_clients())


func _has_request() -> bool:
	_hub.poll()
	return _dispatcher.has_runnable()
