@tool
extends RefCounted
## Starts and stops the game for a tool.

const _Activity := preload("../../editor/state/activity.gd")
const _Autosave := preload("autosave.gd")
const Codes := preload("../../generated/codes.gd")
const _Conversation := preload("../../editor/play/conversation.gd")
const _GameSetup := preload("../../generated/types/game_setup.gd")
const Injection := preload("../../editor/play/injection.gd")
const _Options := preload("../../shared/wire.gd")._Options
const Pace := preload("../../core/pace.gd")
const _Play := preload("../../editor/play/play.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const _Request := preload("../request.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const TypedSettings := preload("../../core/typed_settings.gd")
const _UserCopy := preload("../../editor/play/user_copy.gd")
const _UserData := preload("../../generated/types/enums.gd")._UserData

var options := _Options.new()
var user_data := _UserData.REAL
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


func set_up(setup: _GameSetup) -> void:
	options.window_size = setup.window_size
	options.locale = setup.locale
	options.arguments = Array(setup.arguments)


## Starts the game with [member options]. Returns when the scene is ready.
func launch(given_path: String) -> bool:
	scene_path = _choose_scene(given_path)
	if _request.failed:
		return false
	if EditorInterface.is_playing_scene():
		_request.warn("The game that was running has been stopped.")
	options.fixed_fps = TypedSettings.whole_number("physics/common/physics_ticks_per_second")
	options.breakpoints = [] if options.is_test else _play.breakpoints
	await _start("")
	if not _request.failed and conversation.run.wrong_user_folder:
		# Through override.cfg or a feature tag, a game may have another folder than its editor.
		await _start(conversation.run.user_copy.place_of(conversation.run.wrong_user_folder))
	if not _request.failed and conversation.run.wrong_user_folder:
		stop_own_game()
		var text := "The game did not get its own user://, so it was stopped before it began."
		_request.fail(Codes.UNSUPPORTED, text + _UserCopy.REAL)
	if not _request.failed:
		_warn_of_start()
	return not _request.failed


## Leaves alone a game that somebody has started since.
func stop_own_game() -> void:
	if conversation != null and conversation.run == _play.live_run():
		EditorInterface.stop_playing_scene()


func _start(user_place: String) -> void:
	if not await stop(_play, _request):
		return
	var user_copy: _UserCopy = null
	if user_data != _UserData.REAL:
		user_copy = await _make_user_copy(user_place)
	var is_imported := func() -> bool: return not _activity.is_importing()
	if not _request.failed and await _request.wait_until(is_imported, "an import"):
		var press_play := _play.start.bind(scene_path, options, user_copy, _request)
		saved += _autosave.around(press_play, _request)
	if _request.failed:
		if user_copy != null:
			user_copy.remove()
		return
	conversation = _Conversation.new(_request, _play)
	conversation.gives_advice = not options.is_test
	var run := conversation.run
	await conversation.wait(func() -> bool: return run.is_ready() or run.wrong_user_folder != "")
	if _request.failed and (_request.is_cancelled or run.session_id < 0):
		stop_own_game()


func _warn_of_start() -> void:
	if conversation.run.renderer_fallback:
		var text := "The renderer %s is not available here. The game fell back to %s."
		_request.warn(text % conversation.run.renderer_fallback)
	if options.arguments and TypedSettings.text("editor/run/main_run_args"):
		_request.warn("The game gets the project's own run arguments too, after the given ones.")


func _make_user_copy(place: String) -> _UserCopy:
	# Only the probe can make sure that the game has the copy.
	if Injection.why_impossible():
		var text := "Tools cannot reach into the game, so it was not started. "
		_request.fail(Codes.UNSUPPORTED, text + Injection.why_impossible())
		return null
	var copy := _UserCopy.new(place)
	var outcome := _Reply.new()
	var pace := Pace.new(_request.next_frame, "the copy of user://")
	await pace.run_on_thread(copy.make.bind(user_data == _UserData.COPY, outcome))
	if outcome.failed:
		_request.fail(outcome.code, outcome.message)
	options.user_folder = copy.folder
	options.home_variable = copy.variable
	options.home = copy.home
	return copy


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
