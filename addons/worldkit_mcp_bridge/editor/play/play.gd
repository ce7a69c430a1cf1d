@tool
extends RefCounted
## Follows the running game, whoever started it, and puts the probe into it at launch.

const _Access := preload("../state/access.gd")
const _Client := preload("../state/client.gd")
const DebuggerLink := preload("debugger_link.gd")
const _Ending := preload("../../generated/types/enums.gd")._Ending
const Injection := preload("injection.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Run := preload("run.gd")
const RunBar := preload("../internals/run_bar.gd")
const _Options := Wire._Options
const Wire := preload("../../shared/wire.gd")

const STARTED_UNSEEN := (
	"This game was started while no assistant could read it, or on another device."
	+ " Start it again with godot_play."
)

var link := DebuggerLink.new()
## The present run, or the last one; null before the first.
var run: _Run
## The breakpoints that godot_debug set, each a path and a line.
var breakpoints: Array[Array] = []

var _plugin: EditorPlugin
var _access: _Access
var _hears_stop: bool
## The probe's options and the engine's arguments, while a tool is starting the game.
var _tool_options: _Options
var _tool_arguments := PackedStringArray()


func _init(plugin: EditorPlugin, access: _Access) -> void:
	_plugin = plugin
	_access = access
	_hears_stop = RunBar.listen_for_stop(_on_stop_pressed)
	link.session_started.connect(_on_session_started)
	link.message_received.connect(_on_message_received)
	plugin.add_debugger_plugin(link)
	if link.open_session() >= 0:
		_on_session_started(link.open_session())


func close() -> void:
	if run != null:
		run.tether.stop()
	_plugin.remove_debugger_plugin(link)


func mode() -> String:
	if not EditorInterface.is_playing_scene():
		return Protocol.MODE_EDIT
	return Protocol.MODE_TRANSITION if run != null and run.is_starting() else Protocol.MODE_PLAY


## The run that has not ended, or null.
func live_run() -> _Run:
	if run != null and not run.is_over and not EditorInterface.is_playing_scene():
		run.end(_Ending.STOPPED)
	return run if run != null and not run.is_over else null


## Presses Play for a tool. False if the game may be embedded in the editor's Game view.
func start(scene_path: String, options: _Options, arguments: PackedStringArray) -> bool:
	var was_making_movie := EditorInterface.movie_maker_enabled
	EditorInterface.movie_maker_enabled = false
	_tool_options = options
	_tool_arguments = arguments
	var is_unembedded := RunBar.play_unembedded(EditorInterface.play_custom_scene.bind(scene_path))
	_tool_options = null
	_tool_arguments = []
	EditorInterface.movie_maker_enabled = was_making_movie
	return is_unembedded


## The arguments of a game that is about to start. It gets the probe only if one of
## [param clients] may read it.
func note_launch(
	_scene: String, args: PackedStringArray, clients: Array[_Client]
) -> PackedStringArray:
	if run != null:
		run.end(_Ending.STOPPED)
	run = _Run.new()
	var own := _tool_arguments.duplicate()
	if not clients.any(_access.allows.bind(_Access._Level.READ)):
		run.no_probe_reason = STARTED_UNSEEN
		return args
	# The engine does not pass this on, and without a display the game would die.
	if DisplayServer.get_name() == "headless" and "--headless" not in own:
		own.append("--headless")
	run.no_probe_reason = Injection.why_impossible()
	if run.no_probe_reason.is_empty() and run.tether.listen(0, "127.0.0.1") != OK:
		run.no_probe_reason = "The editor could not open a local port for the game. Play again."
	if run.no_probe_reason:
		return args + own
	var options := _Options.new() if _tool_options == null else _tool_options
	options.tether_port = run.tether.get_local_port()
	if options.fixed_fps > 0:
		own.append_array(["--fixed-fps", str(options.fixed_fps), "--disable-vsync"])
	return args + own + Injection.prepare(options)


func _on_session_started(id: int) -> void:
	if live_run() == null:
		run = _Run.new()
		run.no_probe_reason = STARTED_UNSEEN
	if run.session_id < 0:
		run.session_id = id
		run.session = link.get_session(id)


func _on_message_received(id: int, message: String, data: Array) -> void:
	if run == null or id != run.session_id:
		if message == Wire.READY:
			# Tools reach only the first of several instances, so the others must not wait for them.
			link.get_session(id).send_message("%s:%s" % [Wire.CAPTURE, Wire.UNFREEZE])
	elif message == "stopped":
		# Without news of the Stop button, a crash looks just like a press on it.
		var is_certain := _hears_stop or run.own_ending == _Ending.QUIT
		run.end(run.own_ending if is_certain else _Ending.UNKNOWN)
	else:
		run.take(message, data)


# The editor also "presses" Stop when the game has gone by itself: after it has closed the
# session, and before it tells plugins so.
func _on_stop_pressed() -> void:
	if run == null:
		return
	var is_connected_or_starting := run.session_id < 0 or link.is_open(run.session_id)
	var has_just_ended := run.ending_frame == Engine.get_process_frames()
	if has_just_ended if run.is_over else is_connected_or_starting:
		run.end(_Ending.STOPPED)
