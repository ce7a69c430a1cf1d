@tool
extends RefCounted
## The editor saves all that is unsaved when Play is pressed. This makes sure that the saving loses
## nothing and opens no dialog, and tells what was saved.

const Codes := preload("../../generated/codes.gd")
const DialogWatch := preload("../../editor/internals/dialog_watch.gd")
const Folders := preload("../../editor/files/folders.gd")
const GuardedSave := preload("../../editor/scenes/guarded_save.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const _Reply := preload("../../core/reply.gd")
const TextFiles := preload("../../editor/files/text_files.gd")
const Wording := preload("../../core/wording.gd")

const SETTING := "run/auto_save/save_before_running"

var _scenes: _OpenScenes


func _init(scenes: _OpenScenes) -> void:
	_scenes = scenes


## Calls [param play] unless its saving would do harm. Returns the files that were saved.
func around(play: Callable, reply: _Reply) -> PackedStringArray:
	var settings := EditorInterface.get_editor_settings()
	var saves: bool = settings.get_setting(SETTING)
	if saves:
		TextFiles.load_as_for_saving()
	else:
		TextFiles.refresh_clean_buffers()
	var harm := _why_saving_would_harm() if saves else ""
	if harm and not _scenes.unsaved_files().is_empty():
		reply.fail(Codes.UNSAVED_CHANGES, "Play saves first, so the game was not started. " + harm)
		return []
	var dialogs := DialogWatch.new()
	var saved := PackedStringArray()
	if saves and not harm:
		saved = _play_and_save(play, reply)
	else:
		settings.set_setting(SETTING, false)
		play.call()
		settings.set_setting(SETTING, saves)
	var complaint := dialogs.dismiss()
	var still_unsaved := _scenes.unsaved_files()
	if not EditorInterface.is_playing_scene():
		reply.fail(Codes.GAME_NOT_RUNNING, "The editor did not start the game. " + complaint)
	elif complaint:
		reply.warn("Godot says: " + complaint)
	elif not still_unsaved.is_empty():
		reply.warn("The game runs the saved version of %s." % Wording.listed(still_unsaved))
	return saved


func _play_and_save(play: Callable, reply: _Reply) -> PackedStringArray:
	var folders := []
	for path in EditorInterface.get_open_scenes():
		if _is_deleted(path):
			reply.warn("%s is deleted on disk and stays so; only its tab has it." % path)
			# Without its folder, Godot would ask where to save it.
			folders = Folders.make_for(path) + folders
	var saving := GuardedSave.new(_scenes, reply)
	# Godot saves and starts the game in one go.
	if not saving.run(play):
		EditorInterface.stop_playing_scene()
	Folders.remove_empty(folders)
	return saving.written


# Godot saves the edited scene after any project edit. Its file is spared if it has no changes, but
# the tab would then pass for the file's newest version.
func _why_saving_would_harm() -> String:
	for root in EditorInterface.get_open_scene_roots():
		var path := root.scene_file_path
		var is_saved := _scenes.has_unsaved_work(path) or _scenes.is_dirty(root)
		if _is_deleted(path) or not (is_saved or root == EditorInterface.get_edited_scene_root()):
			continue
		if path.is_empty():
			return "The scene %s has no file yet; give it one with godot_save_scene." % root.name
		if _scenes.loss_on_saving(path):
			return _scenes.loss_on_saving(path)
	return " ".join(_scenes.shared_files.losses_on_saving())


static func _is_deleted(path: String) -> bool:
	return not path.is_empty() and not FileAccess.file_exists(path)
