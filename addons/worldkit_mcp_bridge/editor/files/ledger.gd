@tool
extends RefCounted
## Which files changed on disk since the editor last took them in. Godot compares times in whole
## seconds, and so misses a file that is written twice within one.

## Path → its time, and its checksum if that time was too recent to tell.
static var _stamps: Dictionary[String, Array] = {}
## Worked out once, since the ticks stand still while the computer sleeps.
static var _session_start := int(Time.get_unix_time_from_system() - Time.get_ticks_msec() / 1000.0)


static func follow(plugin: EditorPlugin) -> void:
	var files := EditorInterface.get_resource_filesystem()
	plugin.scene_saved.connect(note)
	plugin.resource_saved.connect(_on_resource_saved)
	if not files.resources_reimported.is_connected(_on_reimported):
		files.resources_reimported.connect(_on_reimported)


## The editor now holds what the file holds.
static func note(path: String) -> void:
	if FileAccess.file_exists(path):
		_stamps[path] = stamp_of(path)
	else:
		_stamps.erase(path)


static func stamp_of(path: String) -> Array:
	var time := FileAccess.get_modified_time(path)
	var is_recent := time > Time.get_unix_time_from_system() - 2
	return [time, FileAccess.get_md5(path) if is_recent else ""]


## For a file that exists. One that was never noted has changed if it is newer than the session.
static func has_changed(path: String) -> bool:
	if _stamps.has(path):
		return has_changed_since(path, _stamps[path])
	return FileAccess.get_modified_time(path) > _session_start


static func has_changed_since(path: String, stamp: Array) -> bool:
	var time := FileAccess.get_modified_time(path)
	return time != stamp[0] or (stamp[1] != "" and stamp[1] != FileAccess.get_md5(path))


static func _on_resource_saved(resource: Resource) -> void:
	note(resource.resource_path)


static func _on_reimported(paths: PackedStringArray) -> void:
	for path in paths:
		note(path + ".import")
