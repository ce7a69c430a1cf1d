@tool
extends RefCounted
## Batches and undo.

const Batch := preload("batch.gd")
const _ErrorWatch := preload("../../core/error_watch.gd")
const FileIntake := preload("../../editor/files/file_intake.gd")
const _History := preload("../../editor/undo/history.gd")
const _Request := preload("../request.gd")
const StepRuns := preload("step_runs.gd")

const OWN_WARNING := "WorldKit: "


static func godot_batch(request: _Request) -> void:
	var runs := StepRuns.read(request.list("steps"), request)
	if request.failed:
		return
	var batch := Batch.new(request)
	var failed := batch.run(runs)
	if failed != null:
		request.warnings.clear()
		_roll_back(request)
		var text := "steps[%d] (%s) failed, so nothing was changed. %s"
		if not request.warnings.is_empty():
			text = "steps[%d] (%s) failed; the warnings list what was not reverted. %s"
		var details := failed.data.merged({"failed_step": batch.count})
		request.fail(failed.code, text % [batch.count, failed.tool, failed.message], details)
		return
	var is_dry_run := request.flag("dry_run")
	if is_dry_run:
		_roll_back(request)
	var data := {
		"step_count": batch.count,
		"dry_run": is_dry_run,
		"results": batch.results.items,
		"truncated": batch.is_truncated,
	}
	var outcome := "Tried %s. Nothing was kept." if is_dry_run else "Ran %s."
	request.succeed(outcome % batch.summary(), data)


static func godot_undo(request: _Request) -> void:
	var is_redo := request.flag("redo")
	var history := request.editor.history
	var may_be_elsewhere := not is_redo and not request.args.has("expected_scene_token")
	if may_be_elsewhere and not history.check_newest_is_here(request.client, request):
		return
	var watch := _ErrorWatch.new()
	watch.start()
	var action := history.step(request.client, is_redo, request)
	await FileIntake.linger(request)
	_report_leftovers(watch.stop(), request)
	if not request.failed and request.editor.context().get("dirty", false):
		request.warn(_History.UNSAVED)
	request.succeed('%s "%s".' % ["Redid" if is_redo else "Undid", action], {"action": action})


static func _roll_back(request: _Request) -> void:
	var watch := _ErrorWatch.new()
	watch.start()
	request.journal.roll_back()
	_report_leftovers(watch.stop(), request)


# A journal's steps push a warning about what they had to leave as it is.
static func _report_leftovers(logged: Array[Dictionary], request: _Request) -> void:
	for entry in logged:
		if str(entry.message).begins_with(OWN_WARNING):
			request.warn(str(entry.message).trim_prefix(OWN_WARNING))
