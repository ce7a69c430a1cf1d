@tool
extends EditorDebuggerPlugin
## Follows the running game, whoever started it, and puts the probe into it at launch. Each running
## instance of the game is one session of the debugger.

const _Access := preload("../state/access.gd")
const Activity := preload("../state/activity.gd")
const _Client := preload("../state/client.gd")
const EditorCommands := preload("../internals/editor_commands.gd")
const _Ending := preload("../../generated/types/enums.gd")._Ending
const GameEmbedding := preload("../internals/game_embedding.gd")
const Injection := preload("injection.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Recording := preload("recording.gd")
const _Reply := preload("../../core/reply.gd")
const _Results := preload("results.gd")
const _Run := preload("run.gd")
const _ScriptDebugger := preload("../internals/script_debugger.gd")
const _UserCopy := preload("user_copy.gd")
const _Options := Wire._Options
const Wire := preload("../../shared/wire.gd")

const STARTED_UNSEEN := (
	"This game was started while no assistant could read it, or on another device."
	+ " Start it again with godot_play."
)
## For a window that nobody watches. Drawing every frame in software would make steps slow.
const UNWATCHED: Array[String] = ["--disable-render-loop", "--audio-driver", "Dummy"]

## The present run, or the last one; null before the first.
var run: _Run
## The breakpoints that godot_debug set, each a path and a line.
var breakpoints: Array[Array] = []
var results := _Results.new()
var hears_stop: bool

var _plugin: EditorPlugin
var _access: _Access
var _debuggers: Dictionary[int, _ScriptDebugger] = {}
## Null unless a tool is starting the game.
var _tool_options: _Options
var _tool_user_copy: _UserCopy


func _init(plugin: EditorPlugin, access: _Access) -> void:
	_plugin = plugin
	_access = access
	hears_stop = EditorCommands.listen_for_stop(_on_stop_pressed)
	plugin.add_debugger_plugin(self)
	if open_session() >= 0:
		_on_session_started(open_session())


func _setup_session(id: int) -> void:
	var session := get_session(id)
	_debuggers[id] = _ScriptDebugger.new(session, _on_message.bind(id))
	session.started.connect(_on_session_started.bind(id))
	session.breaked.connect(_on_breaked.bind(id))
	session.continued.connect(_on_message.bind("continued", [], id))
	session.stopped.connect(_on_message.bind("stopped", [], id))


func _has_capture(capture: String) -> bool:
	return capture == Wire.CAPTURE


func _capture(message: String, data: Array, id: int) -> bool:
	_on_message(message.trim_prefix(Wire.CAPTURE + ":"), data, id)
	return true


func close() -> void:
	if run != null:
		run.tether.stop()
		if run.user_copy != null and not run.is_over:
			EditorInterface.stop_playing_scene()
			run.user_copy.remove()
	_plugin.remove_debugger_plugin(self)


## Whether the game's output, errors and stacks can be read in this editor.
func hears_engine() -> bool:
	return _debuggers.values().all(func(it: _ScriptDebugger) -> bool: return it.is_available())


## The id of a session that is open, or -1.
func open_session() -> int:
	return _debuggers.keys().find_custom(_is_open)


func mode() -> String:
	if not EditorInterface.is_playing_scene():
		return Protocol.MODE_EDIT
	return Protocol.MODE_TRANSITION if run != null and run.is_starting() else Protocol.MODE_PLAY


## The run that has not ended, or null.
func live_run() -> _Run:
	if run != null and not run.is_over and not EditorInterface.is_playing_scene():
		run.end(_Ending.STOPPED)
	return run if run != null and not run.is_over else null


## Presses Play for a tool. Without [param user_copy], the game has the real user://.
func start(scene_path: String, options: _Options, user_copy: _UserCopy, reply: _Reply) -> void:
	var was_making_movie := EditorInterface.movie_maker_enabled
	EditorInterface.movie_maker_enabled = false
	_tool_options = options
	_tool_user_copy = user_copy
	if not GameEmbedding.play_without(EditorInterface.play_custom_scene.bind(scene_path)):
		reply.warn("The game may be embedded in the editor, where runs do not repeat exactly.")
	if user_copy != null:
		user_copy.leave()
	_tool_options = null
	_tool_user_copy = null
	EditorInterface.movie_maker_enabled = was_making_movie


## The arguments of a game that is about to start. It gets the probe only if one of
## [param clients] may read it.
func note_launch(args: PackedStringArray, clients: Array[_Client]) -> PackedStringArray:
	if run != null:
		run.end(_Ending.STOPPED)
	run = _Run.new()
	run.user_copy = _tool_user_copy
	# The editor has saved and built by now, for which it needs its own folders.
	if run.user_copy != null:
		run.user_copy.enter()
	if not clients.any(_access.allows.bind(_Access._Level.READ)):
		run.no_probe_reason = STARTED_UNSEEN
		return args
	var options := _Options.new() if _tool_options == null else _tool_options
	var own := PackedStringArray(["--skip-breakpoints"] if options.is_test else [])
	if options.ignores_errors:
		own.append("--ignore-error-breaks")
	if options.window_size:
		own.append_array(["--windowed", "--resolution", options.window_size])
	if options.locale:
		own.append_array(["--language", options.locale])
	if options.is_recorded:
		run.recording = _Recording.new()
	run.is_headless = _is_headless(options)
	if run.is_headless:
		own.append("--headless")
	elif Activity.is_launched():
		own.append_array(UNWATCHED)
	run.no_probe_reason = Injection.why_impossible()
	if run.no_probe_reason.is_empty() and run.tether.listen(0, "127.0.0.1") != OK:
		run.no_probe_reason = "The editor could not open a local port for the game. Play again."
	if run.no_probe_reason:
		return args + own + Injection.game_arguments(options)
	options.tether_port = run.tether.get_local_port()
	if _tool_options != null:
		# On macOS, the system starts a game with a window.
		run.can_collect_exit_code = run.is_headless or OS.get_name() != "macOS"
	if options.fixed_fps > 0:
		own.append_array(["--fixed-fps", str(options.fixed_fps), "--disable-vsync"])
	return args + own + Injection.prepare(options) + Injection.game_arguments(options)


# The engine does not pass its own lack of a display on, and without one the game would die.
static func _is_headless(options: _Options) -> bool:
	var is_unseen_test := Activity.is_launched() and options.is_test and not options.wants_pictures
	return options.is_headless or is_unseen_test or DisplayServer.get_name() == "headless"


func _is_open(id: int) -> bool:
	# A plugin that was turned off has no sessions any more.
	return _debuggers[id].is_open() or (id < get_sessions().size() and get_session(id).is_active())


func _on_session_started(id: int) -> void:
	if live_run() == null:
		run = _Run.new()
		run.no_probe_reason = STARTED_UNSEEN
	if run.session_id < 0:
		run.session_id = id
		run.session = get_session(id)
		run.trace_relay.debugger = _debuggers[id]
	else:
		run.can_collect_exit_code = false


# A lambda would keep this plugin alive, through the session that its last run holds.
func _on_breaked(can_go_on: bool, id: int) -> void:
	_on_message("breaked", [can_go_on], id)


func _on_message(message: String, data: Array, id: int) -> void:
	if run == null or id != run.session_id:
		if message == Wire.READY:
			# Tools reach only the first of several instances, so the others must not wait for them.
			get_session(id).send_message("%s:%s" % [Wire.CAPTURE, Wire.UNFREEZE])
	elif message == "stopped":
		# Without news of the Stop button, a crash looks just like a press on it.
		var is_certain := hears_stop or run.own_ending == _Ending.QUIT
		run.end(run.own_ending if is_certain else _Ending.UNKNOWN)
	else:
		run.take(message, data)


# The editor also "presses" Stop when the game has gone by itself: after it has closed the
# session, and before it tells plugins so.
func _on_stop_pressed() -> void:
	if run == null:
		return
	var is_connected_or_starting := run.session_id < 0 or _is_open(run.session_id)
	var has_just_ended := run.ending_frame == Engine.get_process_frames()
	if has_just_ended if run.is_over else is_connected_or_starting:
		run.end(_Ending.STOPPED)
