@tool
extends RefCounted
## One export, which may take several calls. A second, headless editor makes it in a folder of ours:
## the open editor would stand still meanwhile, and a failure would spoil the earlier build. Between
## calls only that editor or the game runs, so nothing is written without a call that may do so.

enum _Stage { EXPORTING, PLACING, RUNNING, DONE }

const _Args := preload("../../generated/tools/export.gd")._Args
const Codes := preload("../../generated/codes.gd")
const _Destination := preload("destination.gd")
const Disk := preload("../../core/disk.gd")
const EngineErrors := preload("engine_errors.gd")
const Folders := preload("../../editor/files/folders.gd")
const Limits := preload("../../generated/limits.gd")
const OutputPath := preload("output_path.gd")
const Page := preload("../../core/page.gd")
const _Preset := preload("preset.gd")
const _Program := preload("../../editor/programs/program.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Reply := preload("../../core/reply.gd")
const _Result := preload("../../generated/tools/export.gd")._Result
const _TrialRun := preload("trial_run.gd")
const Wording := preload("../../core/wording.gd")

const FOLDER := "res://" + Protocol.EXPORT_FOLDER
const BUILD := FOLDER + "/build"

var stage := _Stage.EXPORTING
var result := _Result.new(false)
## Its failure, and its warnings.
var outcome := _Reply.new()
## What has been done so far.
var sentences := PackedStringArray()

var _host: Node
var _args: _Args
var _preset: _Preset
var _path: String
var _exporter := _Program.new()
var _trial: _TrialRun


func _init(host: Node, preset: _Preset, path: String, args: _Args) -> void:
	_host = host
	_preset = preset
	_path = path
	_args = args
	_host.add_child(_exporter)
	Folders.remove(FOLDER)
	if Folders.exists(FOLDER) or Disk.make_folder(BUILD) != OK:
		stop("%s cannot be made anew. Check its permissions and the disk." % FOLDER)
		return
	var mode := "--export-debug" if args.debug else "--export-release"
	mode = "--export-pack" if path.get_extension() == OutputPath.PACK else mode
	var target := ProjectSettings.globalize_path(BUILD.path_join(path.get_file()))
	var arguments := ["--headless", "--path", ProjectSettings.globalize_path("res://")]
	arguments += [mode, preset.name, target, "--", Protocol.EXPORT_ARGUMENT]
	_exporter.start(OS.get_executable_path(), arguments, Limits.PROGRAM_SECONDS)


## Call each frame. What fails [param request] leaves the job as it is, for a later call.
func advance(is_confirmed: bool, request: _Reply) -> void:
	if stage == _Stage.EXPORTING and not _exporter.is_running:
		_judge_export()
	if stage == _Stage.PLACING:
		_place(is_confirmed or _args.confirm, request)
	if stage == _Stage.RUNNING and not _trial.program.is_running:
		sentences.append(_trial.judge(result, _args.debug))
		_end()


func stop(why: String) -> void:
	if stage == _Stage.RUNNING:
		sentences.append("Its run was cut short. " + why)
	elif stage != _Stage.DONE:
		outcome.fail(Codes.EXPORT_FAILED, "%s was not exported. %s" % [_path, why])
	_end()


func _judge_export() -> void:
	var printed := _exporter.error_output()
	var errors := EngineErrors.read(printed)
	if _exporter.is_overdue:
		stop("Godot was ended after %d seconds." % Limits.PROGRAM_SECONDS)
	elif _exporter.exit_code != 0 or Folders.names_in(BUILD).is_empty():
		var said := EngineErrors.summary(errors) if errors else printed.strip_edges()
		stop("Godot ended with %d. %s" % [_exporter.exit_code, said])
	elif not FileAccess.file_exists("res://" + Protocol.EXPORT_MARK):
		stop("The addon would be in the build, since project.godot does not enable it. Run init.")
	elif Disk.is_full(BUILD.path_join(_path.get_file())):
		# Godot then answers OK, with files that are cut short.
		stop("The disk is full.")
	else:
		stage = _Stage.PLACING
		result.export_errors = errors
		for warning in EngineErrors.read(printed, "WARNING"):
			outcome.warn("Godot says: " + warning.message)


func _place(is_confirmed: bool, request: _Reply) -> void:
	var destination := _Destination.new(_path.get_base_dir())
	if not destination.check(Folders.names_in(BUILD), is_confirmed, request):
		return
	var bytes := 0
	for file in Folders.files_in(BUILD):
		bytes += FileAccess.get_size(file)
	var files := destination.fill(BUILD, FOLDER + "/earlier", outcome)
	if outcome.failed:
		_end()
		return
	result.path = _path
	result.files = Page.first(files)
	result.bytes = bytes
	var facts := [Wording.quoted(_preset.name), _path, String.humanize_size(bytes)]
	sentences.append("Exported %s to %s (%s)." % facts)
	if result.export_errors:
		sentences.append("Godot logged errors meanwhile; see export_errors.")
	_start_trial()


func _start_trial() -> void:
	var obstacle := "skip_run is set" if _args.skip_run else _TrialRun.obstacle(_preset, _path)
	if obstacle.is_empty():
		var start := _Reply.new()
		_trial = _TrialRun.new(_host, _path, _args.seconds, start)
		obstacle = "no user:// could be made for it in the cache folder" if start.failed else ""
	stage = _Stage.RUNNING
	if obstacle:
		sentences.append("It was not started: %s." % obstacle)
		_end()


func _end() -> void:
	if stage == _Stage.DONE:
		return
	stage = _Stage.DONE
	result.done = true
	_exporter.stop()
	_exporter.queue_free()
	if _trial != null:
		_trial.close()
	Folders.remove(FOLDER)
