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
const TypedSettings := preload("../../core/typed_settings.gd")

var options := _Options.new()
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
	var is_over := func() -> bool: return play.open_session() < 0
	return await request.wait_until(is_over, "the game to end")


func _init(request: _Request, play: _Play, activity: _Activity, autosave: _Autosave) -> void:
	_request = request
	_play = play
	_activity = activity
	_autosave = autosave


## Starts the game with [member options]. Returns when the scene is ready.
func launch(given_path: String) -> bool:
	scene_path = _choose_scene(given_path)
	if _request.failed:
		return false
	if EditorInterface.is_playing_scene():
		_request.warn("The game that was running has been stopped.")
	var is_imported := func() -> bool: return not _activity.is_importing()
	if not (await stop(_play, _request) and await _request.wait_until(is_imported, "an import")):
		return false
	options.fixed_fps = TypedSettings.whole_number("physics/common/physics_ticks_per_second")
	options.breakpoints = [] if options.is_test else _play.breakpoints
	saved = _autosave.around(_play.start.bind(scene_path, options, _request), _request)
	if _request.failed:
		return false
	conversation = _Conversation.new(_request, _play)
	conversation.gives_advice = not options.is_test
	if await conversation.wait(conversation.run.is_ready):
		return true
	if _request.is_cancelled or conversation.run.session_id < 0:
		stop_own_game()
	return false


## Leaves alone a game that somebody has started since.
func stop_own_game() -> void:
	if conversation != null and conversation.run == _play.live_run():
		EditorInterface.stop_playing_scene()


func _choose_scene(given: String) -> String:
	var main := TypedSettings.text("application/run/main_scene")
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
