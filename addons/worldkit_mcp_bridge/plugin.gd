@tool
extends EditorPlugin
## Sets up only what must be there while the editor starts. The rest of the addon is compiled in the
## frames after that, and then shell/bridge.gd takes over.

## The editor is about to save or to play, and has applied what the person typed into scripts.
signal saving

const _Activity := preload("editor/state/activity.gd")
const _Dock := preload("shell/dock/dock.gd")
const ExportFilter := preload("shell/export_filter.gd")
const _LogBook := preload("shared/log_book.gd")
const LogRelay := preload("core/log_relay.gd")
const _Presence := preload("shell/connection/presence.gd")
const _ScriptLoader := preload("shell/script_loader.gd")

## Compiled before any client connects, so that a first call waits only for its own family of tools.
const COMMON_FOLDERS: Array[String] = ["core", "shared", "editor"]

var _activity: _Activity
var _dock: _Dock
var _export_filter: EditorExportPlugin
var _loader: _ScriptLoader
var _logs: _LogBook
var _presence: _Presence
## Null until its scripts are compiled.
var _bridge: Node


func _enter_tree() -> void:
	_activity = _Activity.new()
	_loader = _ScriptLoader.new(COMMON_FOLDERS, _ScriptLoader.SHARED_BY_FEW)
	# Errors of the scenes that the editor opens as it starts belong in the log.
	_logs = _LogBook.new()
	LogRelay.add(_logs)
	_presence = _Presence.new()
	_export_filter = ExportFilter.new()
	add_export_plugin(_export_filter)
	# The editor restores the place only of a dock that it has by the end of its start.
	_dock = _Dock.new()
	add_dock(_dock)


func _exit_tree() -> void:
	LogRelay.remove(_logs)
	_presence.close()
	remove_export_plugin(_export_filter)
	remove_dock(_dock)
	_dock.free()


func _process(_delta: float) -> void:
	if not _activity.has_started() or _activity.is_in_progress_dialog():
		return
	if not _loader.is_done():
		_loader.load_some()
		return
	set_process(false)
	var bridge_script: GDScript = load(_ScriptLoader.ADDON.path_join("shell/bridge.gd"))
	_bridge = bridge_script.new(self, _activity, _logs, _presence, _dock)
	add_child(_bridge)


func _apply_changes() -> void:
	saving.emit()


func _run_scene(_scene: String, args: PackedStringArray) -> PackedStringArray:
	return args if _bridge == null else _bridge.call(&"game_arguments", args)
