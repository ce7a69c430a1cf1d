@tool
extends RefCounted
## One godot_revert. It takes the recorded changes back through the call's journal, newest first,
## each only if it is still as its action left it. On a conflict the journal is rolled back.

const _Breakage := preload("breakage.gd")
const _Change := preload("../../../core/change.gd")
const _Checker := preload("../../../editor/check/checker.gd")
const Codes := preload("../../../generated/codes.gd")
const _DriverList := preload("../../../editor/lasting/driver_list.gd")
const _Entry := preload("../../../editor/record/entry.gd")
const _FileReverts := preload("file_reverts.gd")
const FileSync := preload("../../../editor/files/file_sync.gd")
const _History := preload("../../../editor/undo/history.gd")
const _Intake := preload("../../../editor/intake/intake.gd")
const _KeptValues := preload("../../../editor/scripts/kept_values.gd")
const Limits := preload("../../../generated/limits.gd")
const MoveStep := preload("../../../editor/files/move_step.gd")
const _Page := preload("../../../core/page.gd")
const _Reply := preload("../../../core/reply.gd")
const _Request := preload("../../request.gd")
const _ResourceReverts := preload("resource_reverts.gd")
const _Revert := preload("../../../generated/tools/revert.gd")
const _RevertJob := preload("revert_job.gd")
const RevertPlan := preload("revert_plan.gd")
const _SceneCopy := preload("scene_copy.gd")
const _SceneRevert := preload("scene_revert.gd")
const _SceneSaver := preload("../../../editor/scenes/scene_saver.gd")
const _TabVisit := preload("../../../editor/scenes/tab_visit.gd")
const _Timeline := preload("timeline.gd")
const _UnsavedNotice := preload("../../../editor/scenes/unsaved_notice.gd")
const Wording := preload("../../../core/wording.gd")
const _WriteGuard := preload("../../../editor/lasting/write_guard.gd")

const _Kind := _Change._Kind
const CONFLICT_BYTES := 8000

var _job: _RevertJob
var _request: _Request
var _history: _History
var _kept: _KeptValues
var _breakage: _Breakage
var _files: _FileReverts
var _resources: _ResourceReverts
## Null unless a scene is changed in its tab.
var _live: _SceneRevert
var _live_file := ""
var _has_changed_tab := false
## The warnings from before the first step.
var _news := []
## By path, the scenes that are being changed as files.
var _copies: Dictionary[String, _SceneCopy] = {}
var _in_copies: Dictionary[String, _SceneRevert] = {}


func _init(
	job: _RevertJob, history: _History, intake: _Intake, checker: _Checker, kept: _KeptValues
) -> void:
	_job = job
	_request = job.request
	_history = history
	_kept = kept
	_breakage = _Breakage.new(job, checker, kept)
	_files = _FileReverts.new(job, intake)
	_resources = _ResourceReverts.new(job)


func answer(args: _Revert._Args, unsaved: _UnsavedNotice) -> _Revert._Result:
	_job.recorder.catch_up()
	var actions := RevertPlan.actions(_job, args.ids)
	var result := _Revert._Result.new([], [], args.dry_run)
	_request.say("Nothing was changed.")
	if actions.is_empty():
		return result
	_job.timeline = _Timeline.new(_job.record, actions)
	_live_file = RevertPlan.live_scene(_job)
	var visit := _TabVisit.new(_job.scenes, _request)
	var shown := EditorInterface.get_edited_scene_root()
	var is_elsewhere := _live_file and (shown == null or _job.recorder.root_of(_live_file) != shown)
	if is_elsewhere and _live_file.begins_with(_Entry.UNTITLED):
		var text := "That was in a scene that has no file. The user can go to its tab."
		_request.fail(Codes.UNSUPPORTED, text)
	if not _request.failed and (not is_elsewhere or await visit.enter(_live_file)):
		await _take_back(actions[0].time, args.dry_run)
		_settle(actions, result)
	if _has_changed_tab and visit.has_opened:
		_save()
	if _has_changed_tab and _job.scenes.is_dirty(_request.root):
		var text := _UnsavedNotice.ELSEWHERE % _live_file if is_elsewhere else ""
		unsaved.tell(_request.root, _request.client, _request, text)
	if is_elsewhere:
		await visit.leave(not _has_changed_tab)
	await FileSync.wait_while_time_allows(_request)
	return result


# Nothing can depend on such a value being another.
static func _is_plain_value(step: _Timeline._Step) -> bool:
	var change := step.change
	var value: Variant = change.after.get(change.name)
	var is_plain := value != null and (
		value is not Array and value is not String and value is not NodePath
	)
	return change.kind == _Kind.CELLS or (change.kind == _Kind.VALUE and is_plain)


# [param time] is that of the first action.
func _take_back(time: float, is_dry_run: bool) -> void:
	if not _job.timeline.steps.all(_is_plain_value):
		await _breakage.look_before(time, _job.recorder.root_of(_live_file) if _live_file else null)
	_news = _request.warnings.duplicate()
	if _live_file:
		_request.follow_tab.call()
		_live = _SceneRevert.new(_job, _request.root, _request.write_guard, _resources, "")
	_request.journal.leftovers.value_waits.connect(_kept.set_aside)
	for step: _Timeline._Step in [] if _request.failed else _job.timeline.steps:
		_job.step = step
		if not step.change.is_following:
			await _take_step(step)
		if _request.is_expired():
			_request.fail(Codes.TIMEOUT, "Time ran out. Revert fewer actions at once.")
		if _request.failed:
			break
	_write_scenes()
	await _files.flush()
	if not _job.is_stopped():
		_files.check_users(null if _live == null else _live.root)
	if not _job.is_stopped():
		await _breakage.look_after(null if _live == null else _live.root, _files)
	if not is_dry_run:
		await _files.flush(true)
		await _files.delete_doomed()


func _take_step(step: _Timeline._Step) -> void:
	var change := step.change
	var is_in_file := change.node.is_empty()
	if is_in_file and change.kind != _Kind.VALUE:
		if change.kind != _Kind.SETTING:
			_write_scenes()
		# After a conflict, only what writes nothing goes on, to find the others.
		if not _job.is_stopped() or (change.kind == _Kind.FILE and _job.conflicts.size() < 20):
			await _files.take_back()
		return
	if _files.has_pending():
		await _files.flush()
	if is_in_file:
		_resources.take_back()
		return
	var scene := _live if step.file == _live_file else _copy_of(_job.file())
	# A step that follows a conflict in its own action would only tell of that again.
	if scene != null and (_job.conflicts.is_empty() or _job.conflicts[-1].id != step.entry.id):
		await scene.take_back()


func _copy_of(path: String) -> _SceneRevert:
	if not FileAccess.file_exists(path):
		_job.conflict("The scene was deleted since.")
		return null
	if not _copies.has(path):
		var journal := _request.journal
		var copy := _SceneCopy.new(path, journal, _request)
		if _request.failed:
			return null
		var drivers := _DriverList.of_copy(copy.root)
		var guard := _WriteGuard.new(copy.root, journal, drivers, _job.scenes.shared_files)
		_copies[path] = copy
		_in_copies[path] = _SceneRevert.new(_job, copy.root, guard, _resources, path)
	return _in_copies[path]


# With their scripts, and the resource files.
func _write_scenes() -> void:
	var journal := _request.journal
	for scene: _SceneRevert in _in_copies.values() + ([] if _live == null else [_live]):
		if _job.is_stopped():
			scene.drop_helpers()
		else:
			scene.finish()
	for path in _copies:
		var is_here := func(change: _Change) -> bool: return change.file == path
		if not _job.is_stopped() and journal.notes.changes.any(is_here):
			_files.note_write(path)
			_copies[path].write(journal, _request)
	_copies.clear()
	_in_copies.clear()
	_resources.save()


func _settle(actions: Array[_Entry], result: _Revert._Result) -> void:
	var journal := _request.journal
	var notes := journal.notes
	var is_in_tab := notes.changes.any(func(change: _Change) -> bool: return change.file.is_empty())
	var paths := MoveStep.without_sidecars(notes.paths.merged(_files.doomed))
	result.paths = _Page.first(([_Entry.shown_path(_live_file)] if is_in_tab else []) + paths)
	result.reverted = actions.map(func(entry: _Entry) -> int: return entry.id)
	var what := "%d actions" % actions.size()
	if actions.size() == 1:
		what = "action %d: %s" % [actions[0].id, actions[0].summary]
	if _job.conflicts:
		_refuse()
	elif result.paths.is_empty():
		_request.say("Nothing was changed, as all is already as before %s." % what)
	else:
		_request.say("%s %s." % ["Would revert" if result.dry_run else "Reverted", what])
	if _request.failed:
		# They tell of steps that are about to be rolled back.
		_request.warnings.assign(_news)
	if _request.failed or result.dry_run or result.paths.is_empty():
		_files.roll_back()
		_request.settle.call()
		return
	notes.reverts = result.reverted
	journal.scene = _request.root if is_in_tab else null
	_request.settle.call()
	if not _request.failed:
		_history.next_action(false).names_scene = true
		_has_changed_tab = is_in_tab


# A scene that was closed gets the revert in its file, as any other closed one. It stands, whatever
# becomes of the save.
func _save() -> void:
	var outcome := _Reply.new()
	if _SceneSaver.new(_job.scenes, _request.root, outcome).save(_live_file, false):
		_history.next_action(false).saves_scene = true
		_request.say("%s Saved %s, whose tab stays open for undo." % [_request.message, _live_file])
	for warning: String in outcome.warnings + ([outcome.message] if outcome.failed else []):
		_request.warn(warning)


func _refuse() -> void:
	var told := PackedStringArray()
	var later := {}
	for conflict in _job.conflicts:
		told.append("Action %d, %s: %s" % [conflict.id, conflict.path, conflict.message])
		for id: int in conflict.later:
			later[str(id)] = true
	var text := "Nothing was changed. " + " ".join(told.slice(0, 3))
	if told.size() > 3:
		text += " data.conflicts has %d more." % (told.size() - 3)
	if later:
		var advice := " Later actions there: %s. Revert those too, or make a new edit."
		text += advice % Wording.listed(later.keys())
	else:
		text += " Make a new edit instead."
	var page := _Page.new(Limits.RETURNED_NODES, CONFLICT_BYTES)
	for conflict in _job.conflicts:
		page.add(conflict)
	_request.fail(Codes.REVERT_CONFLICT, text, {"conflicts": page.items})
