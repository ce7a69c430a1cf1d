@tool
extends RefCounted
## Starts and stops the game for a tool.

const _Activity := preload("../../editor/state/activity.gd")
const _Autosave := preload("autosave.gd")
const Codes := preload("../../generated/codes.gd")
const _Conversation := preload("../../editor/play/conversation.gd")
const _Options := preload("../../shared/wire.gd")._Options
const _Play := preload("../../editor/play/play.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Request := preload("../request.gd")
const ResourceFormat := preload("../../core/resource_format.gd")

## A test's game skips all breakpoints, and does not outlive the call.
var is_for_test := false
var is_headless: bool
var scene_path: String
## The files that Play saved.
var saved := PackedStringArray()
## Null until the game's process has been started.
var conversation: _Conversation

var _request: _Request
var _play: _Play
var _activity: _Activity
var _autosave: _Autosave


## Returns when the editor has closed the game's debugger session. It would take the late end of a
## session for that of the next game, and stop it.
static func stop(play: _Play, request: _Request) -> bool:
	EditorInterface.stop_playing_scene()
	var is_over := func() -> bool: return play.link.open_session() < 0
	return await request.wait_until(is_over, "the game to end")


func _init(
	request: _Request, play: _Play, activity: _Activity, autosave: _Autosave, wants_headless: bool
) -> void:
	_request = request
	_play = play
	_activity = activity
	_autosave = autosave
	is_headless = wants_headless or DisplayServer.get_name() == "headless"


## Returns when the scene is ready.
func launch(given_path: String, random_seed: int, is_frozen: bool) -> bool:
	scene_path = _choose_scene(given_path)
	if _request.failed:
		return false
	if EditorInterface.is_playing_scene():
		_request.warn("The game that was running has been stopped.")
	var is_imported := func() -> bool: return not _activity.is_importing()
	if not (await stop(_play, _request) and await _request.wait_until(is_imported, "an import")):
		return false
	saved = _autosave.around(_press_play.bind(random_seed, is_frozen), _request)
	if _request.failed:
		return false
	conversation = _Conversation.new(_request, _play)
	conversation.gives_advice = not is_for_test
	if await conversation.wait(conversation.run.is_ready):
		return true
	if _request.is_cancelled or conversation.run.session_id < 0:
		stop_own_game()
	return false


## Leaves alone a game that somebody has started since.
func stop_own_game() -> void:
	if conversation != null and conversation.run == _play.live_run():
		EditorInterface.stop_playing_scene()


func _press_play(random_seed: int, is_frozen: bool) -> void:
	var options := _Options.new()
	options.fixed_fps = ProjectSettings.get_setting("physics/common/physics_ticks_per_second")
	options.random_seed = random_seed
	options.is_frozen = is_frozen
	var arguments := PackedStringArray(["--headless"] if is_headless else [])
	if is_for_test:
		arguments.append("--skip-breakpoints")
	else:
		options.breakpoints = _play.breakpoints
	if not _play.start(scene_path, options, arguments):
		_request.warn("The game may be embedded in the editor, where runs do not repeat exactly.")


func _choose_scene(given: String) -> String:
	var main: String = ProjectSettings.get_setting("application/run/main_scene")
	var chosen := given if given else main
	if chosen.is_empty() and EditorInterface.get_edited_scene_root() != null:
		chosen = EditorInterface.get_edited_scene_root().scene_file_path
	if chosen.is_empty():
		var text := "The project has no main scene, and no saved scene is open. Give scene_path."
		_request.fail(Codes.NO_SCENE, text)
		return ""
	var path := ProjectPaths.resolve_file(chosen, _request)
	var type := EditorInterface.get_resource_filesystem().get_file_type(path)
	if path and type != "PackedScene" and (type or not ResourceFormat.may_load_as_scene(path)):
		_request.fail(Codes.INVALID_ARGUMENT, "%s is no scene. Name a .tscn file." % path)
	return path
