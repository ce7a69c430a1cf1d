@tool
extends RefCounted
## Puts the probe into a game through its command line. Nothing enters the project's own files.

const Classes := preload("../../core/classes.gd")
const Disk := preload("../../core/disk.gd")
const Protocol := preload("../../generated/protocol.gd")
const TypedSettings := preload("../../core/typed_settings.gd")
const WarningLevels := preload("../../shared/scripts/warning_levels.gd")
const Wire := preload("../../shared/wire.gd")
const _Options := Wire._Options

const BOOT := Protocol.ADDON_PATH + "probe/boot.gd"
const PROBE := Protocol.ADDON_PATH + "probe/probe.gd"
## A member's initialiser runs before the loop's own _init, and overrides nothing.
const CUSTOM_BOOT := 'extends %s\n\nvar has_worldkit_probe := preload("%s").install(self)\n'
const LOOP_ARGUMENTS: Array[String] = ["--script", "-s", "--main-loop"]


## Why this project's games cannot take the probe; empty if they can.
static func why_impossible() -> String:
	var loop := _loop_type()
	var script := Classes.script_of(loop)
	if not FileAccess.file_exists(BOOT):
		return 'The addon is incomplete. Run "worldkit-mcp init".'
	if not Classes.inherits(loop, "SceneTree") or (script != null and script is not GDScript):
		return "The project's main loop is no SceneTree that GDScript can extend."
	for argument in _run_arguments():
		if argument in LOOP_ARGUMENTS:
			return "The project's run arguments choose a main loop with %s." % argument
	return ""


## The arguments that start the probe with [param options].
static func prepare(options: _Options) -> PackedStringArray:
	var text := Marshalls.utf8_to_base64(JSON.stringify(Wire.pack(options, _Options)))
	var boot := BOOT if _loop_type() == "SceneTree" else _write_custom_boot()
	return ["--script", boot, Wire.OPTIONS_ARGUMENT + text]


## These must come last. The editor puts the project's run arguments after them, where the engine
## would not heed them, so they are given once more.
static func game_arguments(options: _Options) -> PackedStringArray:
	if options.arguments.is_empty():
		return []
	return _run_arguments() + PackedStringArray(["--"] + options.arguments)


static func _loop_type() -> String:
	var type := TypedSettings.text("application/run/main_loop_type")
	return type if type else "SceneTree"


# Those for the engine, of every instance; what follows "--" is the game's own.
static func _run_arguments() -> PackedStringArray:
	var settings := EditorInterface.get_editor_settings()
	var lines: Array = [ProjectSettings.get_setting("editor/run/main_run_args", "")]
	if settings.get_project_metadata("debug_options", "multiple_instances_enabled", false):
		var key := "run_instances_config"
		for instance: Dictionary in settings.get_project_metadata("debug_options", key, []):
			lines.append(instance.get("arguments", ""))
	var arguments := PackedStringArray()
	for line: String in lines:
		for word in line.split(" ", false):
			if word in ["--", "++"]:
				break
			arguments.append(word)
	return arguments


# --script replaces the project's loop, so the boot script has to extend it.
static func _write_custom_boot() -> String:
	var script := Classes.script_of(_loop_type())
	var base := _loop_type() if script == null else '"%s"' % script.resource_path.c_escape()
	var path := "res://" + Protocol.TOKEN_FILE.get_base_dir().path_join("boot.gd")
	Disk.write(path, (WarningLevels.ignore_all() + CUSTOM_BOOT % [base, PROBE]).to_utf8_buffer())
	return path
