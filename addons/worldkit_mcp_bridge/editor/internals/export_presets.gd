@tool
extends RefCounted
## The editor's own copy of the export presets. Godot reads their file only as it starts, and writes
## its copy over the file with each change in the Export window.

const EditorNodes := preload("editor_nodes.gd")

const PATH := "res://export_presets.cfg"

static var _is_due := false


## Has the editor read the file again, as soon as that loses no change in the Export window.
static func read_again() -> void:
	if not _is_due:
		_is_due = true
		_read_when_free.call_deferred()


## Whether the Export window may be open, or its last change is still to be written.
static func is_in_use() -> bool:
	var window := EditorInterface.get_base_control().get_window()
	if window.get_last_exclusive_window() != window:
		return true
	var presets := EditorNodes.find("EditorExport")
	var timers := [] if presets == null else presets.find_children("*", "Timer", false, false)
	for timer: Timer in timers:
		if not timer.is_stopped():
			return true
	return false


static func _read_when_free() -> void:
	while is_in_use():
		await (Engine.get_main_loop() as SceneTree).process_frame
	_is_due = false
	# A change in the list of platforms is the one thing that makes Godot read the file again.
	var plugin := EditorPlugin.new()
	var platform := EditorExportPlatformExtension.new()
	plugin.add_export_platform(platform)
	plugin.remove_export_platform(platform)
	plugin.free()
