@tool
extends EditorPlugin
## Wires the parts together and drives them, once per editor frame.

const _Dispatcher := preload("shell/dispatch/dispatcher.gd")
const _Dock := preload("shell/dock/dock.gd")
const _Services := preload("editor/services.gd")
const _FramePacer := preload("shell/connection/frame_pacer.gd")
const _Hub := preload("shell/connection/hub.gd")
const Launch := preload("editor/state/launch.gd")
const _Lifeline := preload("shell/launch/lifeline.gd")
const _Presence := preload("shell/connection/presence.gd")
const Router := preload("shell/dispatch/router.gd")

var _services: _Services
var _hub: _Hub
var _dispatcher: _Dispatcher
var _pacer: _FramePacer
var _presence: _Presence
var _dock: _Dock
## Null in an editor that a person started.
var _lifeline: _Lifeline


func _enter_tree() -> void:
	_services = _Services.new(self)
	_hub = _Hub.new(_services)
	_dispatcher = _Dispatcher.new(_services, Router.new(_services))
	_pacer = _FramePacer.new()
	_hub.request_received.connect(_dispatcher.accept)
	_hub.cancel_received.connect(_dispatcher.cancel)
	_hub.link_closed.connect(_dispatcher.drop)
	_presence = _Presence.new()
	if Launch.is_by_server():
		_lifeline = _Lifeline.new(_services, _hub, _presence)
	_dock = _Dock.new(_services.access, _hub)
	_dispatcher.runner.finished.connect(_dock.note_call)
	add_dock(_dock)


func _exit_tree() -> void:
	_pacer.release()
	_hub.close()
	_dispatcher.close()
	_services.close()
	_presence.close()
	remove_dock(_dock)
	_dock.free()


func _input(_event: InputEvent) -> void:
	_pacer.note_input()


func _process(_delta: float) -> void:
	if not _services.activity.has_started():
		return
	_presence.renew()
	_hub.dial()
	_hub.poll()
	if _dispatcher.is_reentered():
		return
	if _hub.has_links():
		_pacer.wait(_has_request, _dispatcher.has_work() or _services.activity.is_importing())
	else:
		_pacer.release()
	if _dispatcher.run_next():
		_pacer.note_request()
	_hub.share_state()
	if _lifeline != null and not _dispatcher.has_work():
		_lifeline.check()


func _run_scene(scene: String, args: PackedStringArray) -> PackedStringArray:
	return _services.play.note_launch(scene, args, _hub.clients())


func _has_request() -> bool:
	_hub.poll()
	return _dispatcher.has_runnable()
