@tool
extends RefCounted
## Starts a build headless for a moment, with an empty user:// of its own, and tells how that went.

const EngineErrors := preload("engine_errors.gd")
const Limits := preload("../../generated/limits.gd")
const OutputPath := preload("output_path.gd")
const _Preset := preload("preset.gd")
const _Program := preload("../../editor/programs/program.gd")
const _Reply := preload("../../core/reply.gd")
const _Result := preload("../../generated/tools/export.gd")._Result
const TypedSettings := preload("../../core/typed_settings.gd")
const _UserCopy := preload("../../editor/play/user_copy.gd")
const Wording := preload("../../core/wording.gd")

const FRAME_RATE := 60
const DEFAULT_SECONDS := 2

var program := _Program.new()

var _frames: int
var _seconds: int
var _is_pack: bool
var _user_copy := _UserCopy.new("", "-export")


## Why this build cannot be started here; empty if it can.
static func obstacle(preset: _Preset, path: String) -> String:
	if TypedSettings.text("application/run/main_scene").is_empty():
		return "no build can start without a main scene. Set application/run/main_scene"
	if path.get_extension() == OutputPath.PACK:
		return ""
	if preset.platform == null or preset.platform.system != OS.get_name():
		return "a build for %s does not run on this system" % preset.platform_name
	if preset.architecture() not in ["universal", Engine.get_architecture_name()]:
		return "a build for %s does not run on this processor" % preset.architecture()
	return "it is an archive" if path.get_extension() in ["zip", "dmg"] else ""


func _init(host: Node, path: String, seconds: int, reply: _Reply) -> void:
	host.add_child(program)
	_seconds = seconds if seconds > 0 else DEFAULT_SECONDS
	_frames = _seconds * FRAME_RATE
	_is_pack = path.get_extension() == OutputPath.PACK
	_user_copy.make(false, reply)
	if reply.failed:
		return
	var file := ProjectSettings.globalize_path(path)
	var arguments := ["--headless", "--max-fps", str(FRAME_RATE), "--quit-after", str(_frames)]
	if _is_pack:
		# From the project's folder, Godot would find there whatever the pack lacks.
		arguments += ["--path", _user_copy.home, "--main-pack", file]
		file = OS.get_executable_path()
	elif path.get_extension() == "app":
		var inside := file.path_join("Contents/MacOS")
		file = inside.path_join("".join(DirAccess.get_files_at(inside).slice(0, 1)))
	var limit := _seconds + Limits.EXPORT_START_SECONDS
	program.start(file, arguments, limit, {_user_copy.variable: _user_copy.home})


## Once the program has ended. Fills in the result, and returns the verdict in words.
func judge(result: _Result, is_debug: bool) -> String:
	var printed := program.error_output()
	result.errors = EngineErrors.read(printed)
	result.runs = program.exit_code == 0 and result.errors.is_empty()
	if program.is_overdue:
		var text := "It did not get through %d frames in %d seconds, and was ended."
		return text % [_frames, _seconds + Limits.EXPORT_START_SECONDS]
	result.exit_code = program.exit_code
	var is_blind := not is_debug and not _is_pack
	var caveat := " A release build reports few script errors; debug shows all." if is_blind else ""
	if program.exit_code != 0:
		var said := EngineErrors.summary(result.errors) if result.errors else printed.strip_edges()
		var text := "It does not run: it ended with %d. %s"
		return (text % [program.exit_code, Wording.clipped(said, 600)]).strip_edges() + caveat
	if result.errors:
		return "It starts, but logs errors. The first: " + result.errors[0].message
	if is_same(ProjectSettings.get_setting("application/run/disable_stderr"), true):
		caveat = " With application/run/disable_stderr on, it could report none."
	var how := "in the editor's own engine" if _is_pack else "headless"
	return "It ran %s for up to %d s, and logged no error.%s" % [how, _seconds, caveat]


func close() -> void:
	program.stop()
	program.queue_free()
	_user_copy.remove()
