@tool
extends RefCounted
## A godot_batch that names its scene or saves it. The steps run in the scene's tab as any batch's.
##
## A scene that was closed is closed again if its file then holds all that happened. Godot drops its
## history with the tab, so the change of the file becomes the undo step.

const _Action := preload("../../editor/undo/action.gd")
const _Batch := preload("../../generated/tools/batch.gd")
const _BatchRun := preload("batch_run.gd")
const Codes := preload("../../generated/codes.gd")
const FileEdits := preload("../../editor/files/file_edits.gd")
const HeldVersions := preload("../../editor/files/held_versions.gd")
const _History := preload("../../editor/undo/history.gd")
const _Intake := preload("../../editor/intake/intake.gd")
const LoadedResources := preload("../../editor/files/loaded_resources.gd")
const MissedTabs := preload("../../editor/scenes/missed_tabs.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const _Reply := preload("../../core/reply.gd")
const _Request := preload("../request.gd")
const _SceneSaver := preload("../../editor/scenes/scene_saver.gd")
const TabUsers := preload("../../editor/intake/tab_users.gd")
const _TabVisit := preload("../../editor/scenes/tab_visit.gd")
const TextFiles := preload("../../editor/files/text_files.gd")
const _UnsavedNotice := preload("../../editor/scenes/unsaved_notice.gd")
const Wording := preload("../../core/wording.gd")
const _WriteStep := preload("../../editor/files/write_step.gd")

var _scenes: _OpenScenes
var _history: _History
var _intake: _Intake
var _request: _Request
var _visit: _TabVisit
var _path: String
## Null unless the steps changed something.
var _action: _Action
var _written := PackedStringArray()


func _init(scenes: _OpenScenes, history: _History, intake: _Intake, request: _Request) -> void:
	_scenes = scenes
	_history = history
	_intake = intake
	_request = request
	_visit = _TabVisit.new(scenes, request)


func answer(args: _Batch._Args, unsaved: _UnsavedNotice) -> _Batch._Result:
	_path = _find_path(args)
	if _request.failed or not _prepare_opening():
		return null
	var is_elsewhere := _request.root == null or _request.root.scene_file_path != _path
	var result: _Batch._Result = null
	if await _visit.enter(_path):
		_request.follow_tab.call()
		result = _edit(args)
	if is_elsewhere:
		await _visit.leave(_action == null)
	if _request.failed:
		return null
	var is_unsaved := _scenes.has_unsaved_work(_path)
	if _action != null and _visit.has_opened:
		var why := "unsaved" if is_unsaved else "for the sake of undo"
		_request.say("%s Its tab stays open, %s." % [_request.message, why])
	if _action != null and is_unsaved and _scenes.root_of(_path) != null:
		var text := _UnsavedNotice.ELSEWHERE % _path if is_elsewhere else ""
		unsaved.tell(_scenes.root_of(_path), _request.client, _request, text)
	result.saved = not args.dry_run and not is_unsaved
	result.files = _written
	result.has_files = not _written.is_empty()
	return result


func _find_path(args: _Batch._Args) -> String:
	if args.has_scene:
		return _scenes.resolve_editable(args.scene, _request)
	if _request.root.scene_file_path.is_empty():
		var text := "This scene has no file yet. Leave out save, and give godot_save_scene a path."
		_request.fail(Codes.INVALID_ARGUMENT, text)
	return _request.root.scene_file_path


# The editor holds a changed scene back while an unsaved one is built on it. Opening it would mix
# the two versions.
func _prepare_opening() -> bool:
	if _scenes.root_of(_path) != null or not HeldVersions.has_changed(_path):
		return true
	var users := _unsaved_users()
	if users and LoadedResources.differs(_path):
		var text := "%s changed on disk, and the unsaved %s has its older version. Save that first."
		_request.fail(Codes.UNSAVED_CHANGES, text % [_path, Wording.listed(users)])
		return false
	LoadedResources.release_parts(_path)
	return true


func _unsaved_users() -> Array:
	if not Array(EditorInterface.get_open_scenes()).any(_is_another_unsaved):
		return []
	return Array(TabUsers.new().of(_path)).filter(_is_another_unsaved)


func _is_another_unsaved(scene: String) -> bool:
	return scene != _path and _scenes.has_unsaved_work(scene)


func _edit(args: _Batch._Args) -> _Batch._Result:
	var was_unsaved := _scenes.has_unsaved_work(_path)
	var journal := _request.journal
	var result := _BatchRun.new(_request).answer(args)
	var saves := args.save and not args.dry_run and (was_unsaved or not journal.is_empty())
	# Asked while the edits can still be taken back, so that the call can simply be repeated.
	if saves and not _request.failed:
		var saver := _SceneSaver.new(_scenes, _request.root, _request)
		if not saver.check(_path, args.confirm) or not (args.confirm or _check_users()):
			_request.message = "The steps were taken back. " + _request.message
	_request.settle.call()
	if _request.failed:
		return null
	if not journal.is_empty():
		_action = _history.next_action(false)
		_action.names_scene = args.has_scene
	if saves:
		# An unsaved scene follows an undo in this one's tab, but not a change of its file.
		var may_close := _visit.has_opened and not journal.has_guarded_steps()
		_save(args.confirm, may_close and _unsaved_users().is_empty())
	elif args.has_scene:
		_request.say("%s The scene is %s." % [_request.message, _path])
	if saves and was_unsaved and not _request.failed:
		_request.warn("%s had unsaved changes before this batch. They were saved too." % _path)
	return result


# Godot drops what an unsaved scene has on nodes that are gone, and no undo gives that back.
func _check_users() -> bool:
	var users := _unsaved_users() if _request.journal.removed else MissedTabs.of(_path)
	users = users.filter(_is_another_unsaved)
	if users:
		var text := "The unsaved %s is built on this scene, and would lose values or keep old ones."
		text += " Save that first. With confirm, the save goes ahead."
		_request.fail(Codes.CONFIRMATION_REQUIRED, text % Wording.listed(users))
	return not _request.failed


func _save(is_confirmed: bool, may_close: bool) -> void:
	var file_step := _WriteStep.new(_path, Callable()) if may_close else null
	var expected := TextFiles.unsaved_paths() + PackedStringArray([_path])
	var outcome := _Reply.new()
	var saver := _SceneSaver.new(_scenes, _request.root, outcome)
	saver.save(_path, is_confirmed)
	for warning in outcome.warnings:
		_request.warn(warning)
	if outcome.failed:
		var text := "The steps ran, and stay unsaved in the tab of %s. Do not repeat them. %s"
		_request.fail(Codes.WRITE_FAILED, text % [_path, outcome.message])
		return
	_written = saver.written
	_request.say("%s Saved %s." % [_request.message, _path])
	if _action == null:
		return
	_action.saves_scene = true
	if may_close and Array(_written).all(func(file: String) -> bool: return file in expected):
		_record_as_file_edit(file_step)


func _record_as_file_edit(step: _WriteStep) -> void:
	_history.withdraw(_action)
	_request.journal.notes.stands_for = _action.id
	_action = null
	var follow := _intake.follow_soon.bind(PackedStringArray([_path]))
	FileEdits.after_undo(_request.journal, follow)
	step.record(_request.journal)
	FileEdits.after_redo(_request.journal, follow)
	# With no scene, the journal goes to the project's history.
	_request.root = null
	_request.settle.call()
	_history.next_action(false).names_scene = true
