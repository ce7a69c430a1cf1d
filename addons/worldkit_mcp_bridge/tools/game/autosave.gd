@tool
extends RefCounted
## The editor saves all that is unsaved when Play is pressed. This makes sure that the saving loses
## nothing and opens no dialog, and tells what was saved.

const Codes := preload("../../generated/codes.gd")
const DialogWatch := preload("../../editor/internals/dialog_watch.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const _Reply := preload("../../core/reply.gd")
const TextFiles := preload("../../editor/files/text_files.gd")
const Wording := preload("../../core/wording.gd")

const SETTING := "run/auto_save/save_before_running"

var _plugin: EditorPlugin
var _scenes: _OpenScenes


func _init(plugin: EditorPlugin, scenes: _OpenScenes) -> void:
	_plugin = plugin
	_scenes = scenes


## Calls [param play] unless its saving would do harm. Returns the files that were saved.
func around(play: Callable, reply: _Reply) -> PackedStringArray:
	var settings := EditorInterface.get_editor_settings()
	var unsaved := _unsaved()
	var harm := _why_saving_would_harm() if settings.get_setting(SETTING) else ""
	if harm and not unsaved.is_empty():
		reply.fail(Codes.UNSAVED_CHANGES, "Play saves first, so the game was not started. " + harm)
		return []
	TextFiles.refresh_clean_buffers()
	var dialogs := DialogWatch.new()
	var saved := {}
	var note_saved := func(path: String) -> void: saved[path] = true
	_plugin.scene_saved.connect(note_saved)
	if harm:
		settings.set_setting(SETTING, false)
	play.call()
	if harm:
		settings.set_setting(SETTING, true)
	_plugin.scene_saved.disconnect(note_saved)
	var complaint := dialogs.dismiss()
	var still_unsaved := TextFiles.unsaved_paths() if saved else _unsaved()
	for path in unsaved:
		if path not in still_unsaved:
			saved[path] = true
	if not EditorInterface.is_playing_scene():
		reply.fail(Codes.GAME_NOT_RUNNING, "The editor did not start the game. " + complaint)
	elif complaint:
		reply.warn("Godot says: " + complaint)
	elif not still_unsaved.is_empty():
		reply.warn("The game runs the saved version of %s." % Wording.listed(still_unsaved))
	return saved.keys()


func _unsaved() -> PackedStringArray:
	var paths := TextFiles.unsaved_paths()
	for root in EditorInterface.get_open_scene_roots():
		if _scenes.is_dirty(root):
			paths.append(root.scene_file_path if root.scene_file_path else String(root.name))
	return paths


# Play saves the edited scene after any project edit, also if it has no changes of its own.
func _why_saving_would_harm() -> String:
	for root in EditorInterface.get_open_scene_roots():
		var path := root.scene_file_path
		if not _scenes.is_dirty(root) and root != EditorInterface.get_edited_scene_root():
			continue
		if path.is_empty() or not DirAccess.dir_exists_absolute(path.get_base_dir()):
			return "The scene %s has no file yet; give it one with godot_save_scene." % root.name
		if _scenes.loss_on_saving(path):
			return _scenes.loss_on_saving(path)
	return " ".join(_scenes.shared_files.losses_on_saving())
