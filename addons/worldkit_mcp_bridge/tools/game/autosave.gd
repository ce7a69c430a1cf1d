@tool
extends RefCounted
## Play saves all that is unsaved. This sees to it that nothing is lost, and no dialog opens.

const Codes := preload("../../generated/codes.gd")
const DialogWatch := preload("../../editor/internals/dialog_watch.gd")
const _Editor := preload("../../editor/services.gd")
const _Reply := preload("../../core/reply.gd")
const TextFiles := preload("../../editor/files/text_files.gd")
const Wording := preload("../../core/wording.gd")

const SETTING := "run/auto_save/save_before_running"

var _editor: _Editor
var _reply: _Reply
var _saved: Array[String] = []


func _init(editor: _Editor, reply: _Reply) -> void:
	_editor = editor
	_reply = reply


## Calls [param play] unless its saving would do harm. Returns the files that were saved.
func around(play: Callable) -> Array[String]:
	var settings := EditorInterface.get_editor_settings()
	var unsaved := _unsaved()
	var harm := _harm() if settings.get_setting(SETTING) else ""
	if harm and not unsaved.is_empty():
		_reply.fail(Codes.UNSAVED_CHANGES, "Play saves first, so the game was not started. " + harm)
		return []
	TextFiles.refresh_clean_buffers()
	var dialogs := DialogWatch.new()
	_editor.plugin.scene_saved.connect(_note_saved)
	if harm:
		settings.set_setting(SETTING, false)
	play.call()
	if harm:
		settings.set_setting(SETTING, true)
	_editor.plugin.scene_saved.disconnect(_note_saved)
	_report(unsaved, dialogs.dismiss())
	return _saved


func _note_saved(path: String) -> void:
	if path not in _saved:
		_saved.append(path)


func _unsaved() -> PackedStringArray:
	var paths := TextFiles.unsaved_paths()
	for root in EditorInterface.get_open_scene_roots():
		if _editor.tabs.is_dirty(root):
			paths.append(root.scene_file_path if root.scene_file_path else String(root.name))
	return paths


# Play saves the edited scene after any project edit, also if it has no changes of its own.
func _harm() -> String:
	for root in EditorInterface.get_open_scene_roots():
		var path := root.scene_file_path
		if not _editor.tabs.is_dirty(root) and root != EditorInterface.get_edited_scene_root():
			continue
		if path.is_empty() or not DirAccess.dir_exists_absolute(path.get_base_dir()):
			return "The scene %s has no file yet; give it one with godot_save_scene." % root.name
		if _editor.scenes.loss_on_saving(path):
			return _editor.scenes.loss_on_saving(path)
	var conflicts := TextFiles.conflicts() + _editor.scenes.shared_files.conflicts()
	var text := "%s changed on disk beneath unsaved edits; the person must settle that first."
	return "" if conflicts.is_empty() else text % Wording.listed(conflicts)


func _report(unsaved_before: PackedStringArray, complaint: String) -> void:
	var still_unsaved := TextFiles.unsaved_paths() if _saved else _unsaved()
	for path in unsaved_before:
		if path not in still_unsaved:
			_note_saved(path)
	if not EditorInterface.is_playing_scene():
		_reply.fail(Codes.GAME_NOT_RUNNING, "The editor did not start the game. " + complaint)
	elif complaint:
		_reply.warn("Godot says: " + complaint)
	elif not still_unsaved.is_empty():
		_reply.warn("The game runs the saved version of %s." % Wording.listed(still_unsaved))
