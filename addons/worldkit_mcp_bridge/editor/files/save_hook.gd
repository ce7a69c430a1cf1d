@tool
extends RefCounted
## Takes over each resource that Godot saves in the project, between [method start] and
## [method stop]. Godot is told that all went well, since it would otherwise try its own savers.

var _take: Callable
var _saver: WeakRef


## [param take] is given the resource, the path and the flags. The saves that it makes go through.
func start(take: Callable) -> void:
	_take = take
	_add_saver()


func stop() -> void:
	_take = Callable()
	var saver: _Saver = _saver.get_ref()
	if saver != null:
		ResourceSaver.remove_resource_format_saver(saver)


func _add_saver() -> void:
	if _take.is_valid():
		var saver := _Saver.new()
		saver.take = _take
		saver.on_dropped = _add_saver
		_saver = weakref(saver)
		ResourceSaver.add_resource_format_saver(saver, true)


class _Saver:
	extends ResourceFormatSaver

	var take: Callable
	## The editor drops all savers that are scripts whenever it takes in a script.
	var on_dropped: Callable

	var _is_taking := false

	func _recognize(_resource: Resource) -> bool:
		return not _is_taking and OS.get_thread_caller_id() == OS.get_main_thread_id()

	func _recognize_path(_resource: Resource, path: String) -> bool:
		var local := ProjectSettings.localize_path(path)
		return local.begins_with("res://") and not local.begins_with("res://.godot/")

	func _save(resource: Resource, path: String, flags: int) -> Error:
		_is_taking = true
		take.call(resource, ProjectSettings.localize_path(path), flags)
		_is_taking = false
		return OK

	func _notification(what: int) -> void:
		if what == NOTIFICATION_PREDELETE and on_dropped.is_valid():
			on_dropped.call()
