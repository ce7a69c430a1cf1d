@tool
extends RefCounted
## Export presets, and exporting the game.

const Codes := preload("../../generated/codes.gd")
const _Cursors := preload("../../core/cursors.gd")
const Destination := preload("destination.gd")
const _Export := preload("../../generated/tools/export.gd")
const _ExportJob := preload("export_job.gd")
const ExportPresets := preload("../../editor/internals/export_presets.gd")
const _History := preload("../../editor/undo/history.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const OutputPath := preload("output_path.gd")
const Page := preload("../../core/page.gd")
const _Preset := preload("preset.gd")
const _Presets := preload("presets.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Request := preload("../request.gd")
const _Services := preload("../../editor/services.gd")
const Templates := preload("templates.gd")
const Wording := preload("../../core/wording.gd")

const SCOPE := "export"
## Kept back from the call's time, for the answer.
const ANSWER_MSEC := 3000
## Longer than Godot waits before it writes a change in the Export window.
const WINDOW_MSEC := 1500
const STAGES: Array[String] = ["exporting", "moving the build", "running the build"]

var _cursors: _Cursors
var _history: _History
var _host: Node
var _scenes: _OpenScenes
## Null before the first export.
var _latest: _ExportJob


func _init(services: _Services) -> void:
	_cursors = services.cursors
	_history = services.history
	_host = services.plugin
	_scenes = services.scenes


func godot_export(args: _Export._Args, request: _Request) -> _Export._Result:
	if args.has_cursor:
		var state := _cursors.resume(args.cursor, SCOPE, request)
		var job: _ExportJob = state.get("job")
		return null if request.failed else await _wait_for(job, args, request)
	var until_msec := Time.get_ticks_msec() + WINDOW_MSEC
	while ExportPresets.is_in_use() and Time.get_ticks_msec() < until_msec:
		await request.skip_frame()
	var presets := _Presets.new(request)
	var path := ProjectPaths.resolve(args.path, request) if args.has_path else ""
	var edits := args.has_platform or not args.options.is_empty()
	if request.failed:
		return null
	if not (edits or args.has_preset or args.has_path):
		if presets.has_bom:
			request.warn("Godot cannot read the file's byte order mark. An export takes it out.")
		var count := presets.file.presets.size()
		var advice := "Pass preset to export one." if count else "Pass platform to make one."
		return _list(presets.file.presets, "%d export preset(s). %s" % [count, advice], request)
	var preset := presets.choose(args, path)
	if request.failed:
		return null
	if args.has_path or not edits:
		return await _export(presets, preset, path, args, request)
	if not presets.save(_history):
		return null
	var done := presets.change if presets.change else "The preset is like that already."
	return _list([preset], done + " To export it, pass preset alone.", request)


func _list(presets: Array[_Preset], message: String, request: _Request) -> _Export._Result:
	var result := _Export._Result.new(true)
	var missing := []
	result.presets = []
	for preset in presets:
		var own := Templates.all_missing(preset)
		missing.append_array(own)
		result.presets.append(
			_Export._Preset.new(preset.name, preset.platform_name, preset.export_path, own)
		)
	var advice := " Templates are missing. " + Templates.advice(missing) if missing else ""
	request.say(message + advice)
	return result


func _export(
	presets: _Presets, preset: _Preset, given: String, args: _Export._Args, request: _Request
) -> _Export._Result:
	var path := OutputPath.choose(preset, given, request)
	if request.failed or not presets.check_name(preset.name):
		return null
	var missing := Templates.missing(preset, args.debug)
	if missing and path.get_extension() != OutputPath.PACK:
		var text := "The export template %s is missing, so nothing was changed. %s"
		text = text % [missing, Templates.advice([missing])] + " A path in .pck needs no template."
		request.fail(Codes.TEMPLATE_MISSING, text, {"missing_templates": [missing]})
		return null
	if not Destination.new(path.get_base_dir()).check([path.get_file()], args.confirm, request):
		return null
	if not presets.save(_history):
		return null
	if _latest != null and not _latest.result.done:
		# One that waits for its place was refused, and this is the answer to that.
		if _latest.stage != _ExportJob._Stage.PLACING:
			request.warn("An earlier export was not done, and has been ended.")
		_latest.stop("Another export began.")
	_latest = _ExportJob.new(_host, preset, path, args)
	if presets.change:
		_latest.sentences.append(presets.change)
	var unsaved := _scenes.unsaved_files() + _scenes.shared_files.unsaved_files()
	if unsaved:
		_latest.result.unsaved = Page.first(unsaved)
		var text := "The build lacks the unsaved changes in %s. Save them, and export again."
		_latest.outcome.warn(text % Wording.listed(unsaved))
	return await _wait_for(_latest, args, request)


func _wait_for(job: _ExportJob, args: _Export._Args, request: _Request) -> _Export._Result:
	var until_msec := request.deadline_msec - ANSWER_MSEC
	if args.wait_seconds > 0:
		until_msec = mini(until_msec, Time.get_ticks_msec() + args.wait_seconds * 1000)
	var told := -1
	while not job.result.done and not request.failed and Time.get_ticks_msec() < until_msec:
		if job.stage > told:
			told = job.stage
			request.report_progress(told, STAGES.size(), STAGES[told].capitalize())
		await request.skip_frame()
		if request.is_cancelled or request.is_finished:
			job.stop("The call was cancelled.")
		job.advance(args.confirm, request)
	return _report(job, request)


func _report(job: _ExportJob, request: _Request) -> _Export._Result:
	for warning in job.outcome.warnings:
		request.warn(warning)
	if job.outcome.failed:
		request.fail(job.outcome.code, job.outcome.message)
	var sentences := job.sentences.duplicate()
	if request.failed:
		if sentences:
			request.warn(" ".join(sentences) + " That stays.")
		return null
	var result := _Export._Result.from_json(job.result.to_json())
	if not result.done:
		result.cursor = _cursors.issue(SCOPE, {"job": job})
		sentences.append("Not done yet: still %s. Pass cursor to finish." % STAGES[job.stage])
	elif result.unsaved:
		sentences.append("It lacks unsaved changes; see the warning.")
	request.say(" ".join(sentences))
	return result
