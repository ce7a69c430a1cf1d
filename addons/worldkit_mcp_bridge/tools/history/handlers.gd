@tool
extends RefCounted
## Batches, undo, and the lasting record.

const _Action := preload("../../editor/undo/action.gd")
const _Batch := preload("../../generated/tools/batch.gd")
const _BatchRun := preload("batch_run.gd")
const _Checker := preload("../../editor/check/checker.gd")
const _FileIndex := preload("../../editor/files/file_index.gd")
const FileSync := preload("../../editor/files/file_sync.gd")
const _GetHistory := preload("../../generated/tools/get_history.gd")
const _History := preload("../../editor/undo/history.gd")
const _Intake := preload("../../editor/intake/intake.gd")
const _KeptValues := preload("../../editor/scripts/kept_values.gd")
const Listing := preload("listing.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const Page := preload("../../core/page.gd")
const _Recorder := preload("../../editor/record/recorder.gd")
const _Reply := preload("../../core/reply.gd")
const _Request := preload("../request.gd")
const _Revert := preload("../../generated/tools/revert.gd")
const _RevertJob := preload("revert/revert_job.gd")
const RevertRun := preload("revert/revert_run.gd")
const _SceneBatch := preload("scene_batch.gd")
const _SceneSaver := preload("../../editor/scenes/scene_saver.gd")
const _SceneTabs := preload("../../editor/internals/scene_tabs.gd")
const _Services := preload("../../editor/services.gd")
const _TabVisit := preload("../../editor/scenes/tab_visit.gd")
const _Undo := preload("../../generated/tools/undo.gd")
const _UndoRun := preload("undo_run.gd")
const _UnsavedNotice := preload("../../editor/scenes/unsaved_notice.gd")

var _checker: _Checker
var _files: _FileIndex
var _history: _History
var _intake: _Intake
var _kept: _KeptValues
var _recorder: _Recorder
var _scenes: _OpenScenes
var _tabs: _SceneTabs
var _unsaved: _UnsavedNotice


func _init(services: _Services) -> void:
	_checker = services.checker
	_files = services.files
	_history = services.history
	_intake = services.intake
	_kept = services.kept_values
	_recorder = services.recorder
	_scenes = services.scenes
	_tabs = services.tabs
	_unsaved = services.unsaved


func godot_batch(args: _Batch._Args, request: _Request) -> _Batch._Result:
	if args.has_scene or args.save:
		return await _SceneBatch.new(_scenes, _history, _intake, request).answer(args, _unsaved)
	return _BatchRun.new(request).answer(args)


func godot_undo(args: _Undo._Args, request: _Request) -> _Undo._Result:
	var meant := _history.record_of(request.client.id).next(args.redo)
	if meant == null or not meant.names_scene or meant.is_lost:
		return await _undo(args.redo, args.has_expected_scene_token, request)
	var result: _Undo._Result = null
	var visit := _TabVisit.new(_scenes, request)
	var path := _history.scene_of(meant) if meant.is_in_scene else ""
	if path.is_empty() or _history.is_here(meant):
		result = await _undo(args.redo, false, request)
	elif await visit.enter(path):
		request.follow_tab.call()
		_history.look_for_losses()
		result = await _undo(args.redo, false, request)
		request.settle.call()
	await visit.leave()
	return result


func godot_get_history(args: _GetHistory._Args, request: _Request) -> _GetHistory._Result:
	return await Listing.new(_recorder, request).answer(args)


func godot_revert(args: _Revert._Args, request: _Request) -> _Revert._Result:
	var job := _RevertJob.new(request, _recorder, _scenes, _files)
	return await RevertRun.new(job, _history, _intake, _checker, _kept).answer(args, _unsaved)


func _undo(is_redo: bool, has_token: bool, request: _Request) -> _Undo._Result:
	var taken := _history.next_action(is_redo)
	var saves := taken != null and taken.saves_scene and not _scenes.is_dirty(request.root)
	_history.leftover_reported.connect(request.warn)
	var undo := _UndoRun.new(_history, request, is_redo)
	var action := undo.run(has_token)
	if saves and not request.failed:
		undo.files.add_written(_save_again(request))
	await FileSync.wait_while_time_allows(request)
	_history.leftover_reported.disconnect(request.warn)
	if not request.failed:
		_tell_if_unsaved(taken, request)
	request.say('%s "%s".%s' % ["Redid" if is_redo else "Undid", action, undo.files.sentences()])
	var result := _Undo._Result.new(action)
	var paths := undo.files.paths()
	if paths:
		result.files = Page.first(paths)
		result.file_count = paths.size()
	return result


# Returns the files that were written. The undo stands, whatever becomes of the save.
func _save_again(request: _Request) -> PackedStringArray:
	var outcome := _Reply.new()
	var saver := _SceneSaver.new(_scenes, request.root, outcome)
	if not saver.save(request.root.scene_file_path, false):
		request.warn("Only the tab has changed, and not the file. " + outcome.message)
	for warning in outcome.warnings:
		request.warn(warning)
	return saver.written


func _tell_if_unsaved(taken: _Action, request: _Request) -> void:
	var root := EditorInterface.get_edited_scene_root()
	if root != null and _tabs.is_available() and _tabs.is_dirty(root):
		var is_named := taken.names_scene and taken.is_in_scene
		var text := _UnsavedNotice.ELSEWHERE % root.scene_file_path if is_named else ""
		_unsaved.tell(root, request.client, request, text)
