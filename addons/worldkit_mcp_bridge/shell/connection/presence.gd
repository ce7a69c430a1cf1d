@tool
extends RefCounted
## This editor's file in `.godot/`. It tells a server that the project is open, so that it launches
## no second editor, and lets it say why an open editor does not connect.

const Activity := preload("../../editor/state/activity.gd")
const Disk := preload("../../core/disk.gd")
const Pairing := preload("pairing.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const Protocol := preload("../../generated/protocol.gd")

const FOLDER := "res://" + Protocol.EDITORS_FOLDER

var _path := FOLDER.path_join("%d.json" % OS.get_process_id())
var _created := int(Time.get_unix_time_from_system())
var _renewal_msec := 0


func _init() -> void:
	_write(false)
	for path in _others():
		var age := _created - FileAccess.get_modified_time(path)
		if age * 1000 > Protocol.PRESENCE_EXPIRY_MS:
			Disk.remove(path)


## Call each frame once the project is loaded.
func renew() -> void:
	if Time.get_ticks_msec() >= _renewal_msec:
		_renewal_msec = Time.get_ticks_msec() + Protocol.PRESENCE_RENEWAL_MS
		_write(true)


func close() -> void:
	Disk.remove(_path)


## Whether a person's editor has been at work on the project since this one started.
func sees_person() -> bool:
	for path in _others():
		var other := Pairing.read(path, "presence")
		if other and other.loaded and not other.launched:
			if FileAccess.get_modified_time(path) > _created:
				return true
	return false


func _others() -> Array[String]:
	var paths: Array[String] = []
	if DirAccess.dir_exists_absolute(FOLDER):
		for file in DirAccess.get_files_at(FOLDER):
			paths.append(FOLDER.path_join(file))
	paths.erase(_path)
	return paths


func _write(is_loaded: bool) -> void:
	var content := {
		"version": Protocol.PAIRING_VERSION,
		"pid": OS.get_process_id(),
		"system": OS.get_name(),
		"sandboxed": OS.is_sandboxed(),
		"root": Pairing.canonical_root(ProjectPaths.real_root()),
		"addon_version": Protocol.ADDON_VERSION,
		"launched": Activity.is_launched(),
		"loaded": is_loaded,
	}
	Disk.write(_path, JSON.stringify(content).to_utf8_buffer())
