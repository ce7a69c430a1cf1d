@tool
extends RefCounted
## Batches and undo.

const _Batch := preload("../../generated/tools/batch.gd")
const _BatchRun := preload("batch_run.gd")
const FileSync := preload("../../editor/files/file_sync.gd")
const _History := preload("../../editor/undo/history.gd")
const Page := preload("../../core/page.gd")
const _Request := preload("../request.gd")
const _SceneTabs := preload("../../editor/internals/scene_tabs.gd")
const _Services := preload("../../editor/services.gd")
const _Undo := preload("../../generated/tools/undo.gd")
const _UndoRun := preload("undo_run.gd")

var _history: _History
var _tabs: _SceneTabs


func _init(services: _Services) -> void:
	_history = services.history
	_tabs = services.tabs


func godot_batch(args: _Batch._Args, request: _Request) -> _Batch._Result:
	return _BatchRun.new(request).answer(args)


func godot_undo(args: _Undo._Args, request: _Request) -> _Undo._Result:
	_history.leftover_reported.connect(request.warn)
	var undo := _UndoRun.new(_history, request, args.redo)
	var action := undo.run(args.has_expected_scene_token)
	await FileSync.wait_while_time_allows(request)
	_history.leftover_reported.disconnect(request.warn)
	var root := EditorInterface.get_edited_scene_root()
	if not request.failed and root != null and _tabs.is_available() and _tabs.is_dirty(root):
		request.warn(_History.UNSAVED)
	request.say('%s "%s".%s' % ["Redid" if args.redo else "Undid", action, undo.files.sentences()])
	var result := _Undo._Result.new(action)
	var paths := undo.files.paths()
	if paths:
		result.files = Page.first(paths)
		result.file_count = paths.size()
	return result
