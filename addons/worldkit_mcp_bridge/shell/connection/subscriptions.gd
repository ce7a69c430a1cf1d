@tool
extends RefCounted
## Tells servers when what they subscribed to has changed. It compares a few times a second, so a
## burst of edits is one notice, and costs nothing while nobody subscribes.

const _Services := preload("../../editor/services.gd")
const _Access := preload("../../generated/types/enums.gd")._Access
const _Link := preload("link.gd")

const CHECK_MSEC := 200

var _services: _Services
## Link → topic → the topic's state when that server last heard of it.
var _seen: Dictionary[_Link, Dictionary] = {}
var _next_check_msec := 0


func _init(services: _Services) -> void:
	_services = services


func replace(link: _Link, topics: Array) -> void:
	var before: Dictionary = _seen.get(link, {})
	_seen.erase(link)
	for topic: String in topics:
		_seen.get_or_add(link, {})[topic] = before.get(topic, _state(topic))


func notify() -> void:
	if _seen.is_empty() or _services.access.is_paused or Time.get_ticks_msec() < _next_check_msec:
		return
	_next_check_msec = Time.get_ticks_msec() + CHECK_MSEC
	for link in _seen:
		if not _services.access.allows(link.client, _Access.READ):
			continue
		for topic: String in _seen[link]:
			var state := _state(topic)
			if state != _seen[link][topic]:
				_seen[link][topic] = state
				link.send({"type": "changed", "topic": topic})


func _state(topic: String) -> int:
	match topic:
		"scene":
			return [EditorInterface.get_edited_scene_root(), _services.changes.revision].hash()
		"selection":
			return EditorInterface.get_selection().get_selected_nodes().hash()
		"game_logs":
			var run := _services.play.run
			return 0 if run == null else [run, run.logs.book.entry_count()].hash()
	return _services.logs.entry_count()
