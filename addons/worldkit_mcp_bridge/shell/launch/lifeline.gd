@tool
extends RefCounted
## Ends an editor that a server launched: when its last client has left, or when the person opens
## the project and nothing is unsaved here. Doing so from inside also covers a killed server.

const _Services := preload("../../editor/services.gd")
const _Hub := preload("../connection/hub.gd")
const _Presence := preload("../connection/presence.gd")
const Recovery := preload("recovery.gd")

const CHECK_MSEC := 100
## Checks with no client, enough for every announced server to be dialled in between.
const LONELY_CHECKS := 5
## A server whose announcement was cleared needs a moment to write it again.
const FIRST_CLIENT_CHECKS := 50

var _services: _Services
var _hub: _Hub
var _presence: _Presence
var _checks_left := FIRST_CLIENT_CHECKS
var _next_check_msec := 0


func _init(services: _Services, hub: _Hub, presence: _Presence) -> void:
	_services = services
	_hub = hub
	_presence = presence


## Call each frame in which no request is at work.
func check() -> void:
	if Time.get_ticks_msec() < _next_check_msec:
		return
	_next_check_msec = Time.get_ticks_msec() + CHECK_MSEC
	_checks_left = _checks_left - 1 if _hub.clients().is_empty() else LONELY_CHECKS
	if _checks_left <= 0 or (_presence.sees_person() and _unsaved_scenes().is_empty()):
		Recovery.new().keep(_unsaved_scenes())
		EditorInterface.stop_playing_scene()
		_services.plugin.get_tree().quit()


func _unsaved_scenes() -> Array:
	return EditorInterface.get_open_scene_roots().filter(_services.tabs.is_dirty)
