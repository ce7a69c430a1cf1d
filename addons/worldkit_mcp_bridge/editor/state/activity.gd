@tool
extends RefCounted
## What the editor and the person are in the middle of.

const DialogWatch := preload("../internals/dialog_watch.gd")
const Protocol := preload("../../generated/protocol.gd")

## A command-line import quits in the frame in which its scan ends, before these have passed.
const QUIET_FRAMES := 3

var _files := EditorInterface.get_resource_filesystem()
var _progress_dialog := DialogWatch.progress_dialog()
var _is_reimporting := false
var _is_exporting := false
var _quiet_frames := 0


## Whether a server started this editor, and not a person.
static func is_launched() -> bool:
	return Protocol.LAUNCH_ARGUMENT in OS.get_cmdline_user_args()


func _init() -> void:
	_files.resources_reimporting.connect(_on_reimport.bind(true))
	_files.resources_reimported.connect(_on_reimport.bind(false))
	for argument in OS.get_cmdline_args():
		_is_exporting = _is_exporting or argument.begins_with("--export")


## Ask once a frame. True once the project is loaded, and never in a command-line import or export.
func has_started() -> bool:
	if _quiet_frames < QUIET_FRAMES and not _is_exporting:
		_quiet_frames = 0 if is_importing() or is_in_progress_dialog() else _quiet_frames + 1
	return _quiet_frames >= QUIET_FRAMES


func is_importing() -> bool:
	return _is_reimporting or _files.is_scanning()


## Frames are then pumped from inside a save, an import or an export.
func is_in_progress_dialog() -> bool:
	return _progress_dialog != null and _progress_dialog.visible


## Why a write should not run now, as the start of a sentence; empty if it may.
func obstacle() -> String:
	var window := EditorInterface.get_base_control().get_window()
	var dialog := window.get_last_exclusive_window()
	if dialog != window:
		return 'The dialog "%s" is open in the editor' % dialog.title
	if _is_reimporting:
		return "The editor is importing files"
	if Input.get_mouse_button_mask() != 0 or window.gui_is_dragging():
		return "The user is dragging something in the editor"
	return ""


func _on_reimport(_paths: PackedStringArray, is_starting: bool) -> void:
	_is_reimporting = is_starting
