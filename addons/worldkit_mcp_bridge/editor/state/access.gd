@tool
extends RefCounted
## The editor's access level and its pause switch. The lower of it and a server's level holds.
##
## The person's choice is kept beside the editor's own settings: no tool reaches outside the
## project, no repository can bring it along, and deleting `.godot/` does not raise it.

signal changed

const Activity := preload("activity.gd")
const _Client := preload("client.gd")
const Disk := preload("../../core/disk.gd")
const Enums := preload("../../generated/types/enums.gd")
const JsonText := preload("../../core/json_text.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Level := Enums._Access

const FORMAT_VERSION := 1
## Answered during a pause too, so that an assistant can learn of it.
const STATUS_TOOL := "worldkit_status"

## A launched editor has no person at it, so there each server's own level holds by default.
var level := _Level.FULL if Activity.is_launched() else Protocol.DEFAULT_ACCESS
var is_paused := false

var _path := EditorInterface.get_editor_paths().get_config_dir().path_join(
	"worldkit_mcp/access-%s.json" % ProjectPaths.real_root().md5_text()
)
## Empty until the person has chosen one.
var _chosen_level := ""


func _init() -> void:
	if FileAccess.file_exists(_path):
		_restore()
	var given := OS.get_environment(Protocol.ACCESS_VARIABLE)
	if given in Enums.ACCESS_WORDS:
		level = Enums.ACCESS_WORDS.find(given) as _Level
	elif not given.is_empty():
		var levels := ", ".join(Enums.ACCESS_WORDS)
		_fall_back("%s is none of %s" % [Protocol.ACCESS_VARIABLE, levels])


func choose_level(chosen: _Level) -> void:
	level = chosen
	_chosen_level = Enums.ACCESS_WORDS[chosen]
	_store()


func set_paused(paused: bool) -> void:
	is_paused = paused
	_store()


func level_for(client: _Client) -> _Level:
	return mini(level, client.access) as _Level


func allows(client: _Client, needed: _Level) -> bool:
	return client.is_person or needed <= level_for(client)


func pauses(tool: String) -> bool:
	return is_paused and tool != STATUS_TOOL


func _restore() -> void:
	var parsed: Variant = JsonText.parse(FileAccess.get_file_as_string(_path))
	var stored: Dictionary = parsed if parsed is Dictionary else {}
	var stored_level := str(stored.get("level"))
	var is_known := stored_level.is_empty() or stored_level in Enums.ACCESS_WORDS
	if not is_same(stored.get("version"), float(FORMAT_VERSION)) or not is_known:
		_fall_back("%s cannot be read" % _path)
		return
	_chosen_level = stored_level
	level = Enums.ACCESS_WORDS.find(stored_level) as _Level if stored_level else level
	is_paused = is_same(stored.get("paused"), true)


func _store() -> void:
	changed.emit()
	var content := {"version": FORMAT_VERSION, "level": _chosen_level, "paused": is_paused}
	if Disk.write(_path, JSON.stringify(content).to_utf8_buffer()) != OK:
		push_warning("WorldKit: %s cannot be written, so this lasts until the editor ends." % _path)


func _fall_back(cause: String) -> void:
	level = _Level.CORE
	push_warning('WorldKit: %s, so "%s" holds.' % [cause, Enums.ACCESS_WORDS[level]])
