@tool
extends RefCounted
## Starts and stops the game for a tool.

const Autosave := preload("autosave.gd")
const Codes := preload("../../generated/codes.gd")
const Conversation := preload("../../editor/play/conversation.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Request := preload("../request.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _Run := preload("../../editor/play/run.gd")

var scene_path: String
var is_headless: bool
## The files that Play saved.
var saved: Array[String] = []
## Null until the game's process has been started.
var run: _Run

var _request: _Request


## Returns when the editor has let go of the game. It would take the late end of a session for
## that of the next game, and stop it.
static func stop(request: _Request) -> bool:
	EditorInterface.stop_playing_scene()
	var link := request.editor.play.link
	var is_over := func() -> bool: return not link.has_open_session()
	return await request.wait_until(is_over, "the game to end")


func _init(request: _Request) -> void:
	_request = request
	is_headless = request.flag("headless") or DisplayServer.get_name() == "headless"


## Returns when the scene is ready. [param options] are the probe's.
func launch(given_path: String, options: Dictionary, arguments: PackedStringArray) -> bool:
	scene_path = _choose_scene(given_path)
	if _request.failed:
		return false
	if EditorInterface.is_playing_scene():
		_request.warn("The game that was running has been stopped.")
	var activity := _request.editor.activity
	var is_imported := func() -> bool: return not activity.is_importing()
	if not await stop(_request) or not await _request.wait_until(is_imported, "an import"):
		return false
	if is_headless:
		arguments.append("--headless")
	options.fixed_fps = ProjectSettings.get_setting("physics/common/physics_ticks_per_second")
	saved = Autosave.new(_request.editor, _request).around(_play.bind(options, arguments))
	if _request.failed:
		return false
	var conversation := Conversation.new(_request, _request.editor.play)
	run = conversation.run
	if await conversation.wait(run.is_ready):
		return true
	if _request.is_cancelled or run.session_id < 0:
		abandon()
	return false


## Ends this launch's game, but not one that somebody has started since.
func abandon() -> void:
	if run != null and run == _request.editor.play.live_run():
		EditorInterface.stop_playing_scene()


func _play(options: Dictionary, arguments: PackedStringArray) -> void:
	if not _request.editor.play.start(scene_path, options, arguments):
		_request.warn("The game may be embedded in the editor, where runs do not repeat exactly.")


func _choose_scene(given: String) -> String:
	var main: String = ProjectSettings.get_setting("application/run/main_scene")
	var chosen := given if given else (main if main else _request.editor.scene_path())
	if chosen.is_empty():
		var text := "The project has no main scene, and no saved scene is open. Give scene_path."
		_request.fail(Codes.NO_SCENE, text)
		return ""
	var path := ProjectPaths.resolve_file(chosen, _request)
	var type := EditorInterface.get_resource_filesystem().get_file_type(path)
	if path and type != "PackedScene" and (type or not ResourceFormat.may_load_as_scene(path)):
		_request.fail(Codes.INVALID_ARGUMENT, "%s is no scene. Name a .tscn file." % path)
	return path
