@tool
extends RefCounted
## Whether a game runs and how it fares, whoever started it.

const _Access := preload("../state/access.gd")
const DebuggerLink := preload("debugger_link.gd")
const Injection := preload("injection.gd")
const _Client := preload("../state/client.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Run := preload("run.gd")
const RunBar := preload("../internals/run_bar.gd")
const Wire := preload("../../shared/wire.gd")

const STARTED_UNSEEN := (
	"This game was started while no assistant could read it, or on another device."
	+ " Start it again with godot_play."
)

var link := DebuggerLink.new()
## The present run, or the last one; null before the first.
var run: _Run
## The breakpoints that godot_debug set, each with `path` and `line`.
var breakpoints: Array[Dictionary] = []

var _plugin: EditorPlugin
var _access: _Access
var _hears_stop: bool
## The probe's options and the engine's arguments, while a tool is starting the game.
var _wish := {}


func _init(plugin: EditorPlugin, access: _Access) -> void:
	_plugin = plugin
	_access = access
	_hears_stop = RunBar.listen_for_stop(_on_stop_pressed)
	link.session_started.connect(_on_session_started)
	link.message_received.connect(_on_message_received)
	plugin.add_debugger_plugin(link)
	if link.has_open_session():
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
	if run != null and run.ending.is_empty() and not EditorInterface.is_playing_scene():
		run.end("stopped")
	return run if run != null and run.ending.is_empty() else null


## Presses Play for a tool. False if the game may be embedded in the editor's Game view.
func start(scene_path: String, options: Dictionary, arguments: PackedStringArray) -> bool:
	var was_making_movie := EditorInterface.movie_maker_enabled
	EditorInterface.movie_maker_enabled = false
	_wish = {"options": options, "arguments": arguments}
	var is_apart := RunBar.play_unembedded(EditorInterface.play_custom_scene.bind(scene_path))
	_wish = {}
	EditorInterface.movie_maker_enabled = was_making_movie
	return is_apart


## The arguments of a game that is about to start. It gets the probe only if one of
## [param clients] may read it.
func note_launch(
	_scene: String, args: PackedStringArray, clients: Array[_Client]
) -> PackedStringArray:
	if run != null:
		run.end("stopped")
	run = _Run.new()
	var own: PackedStringArray = _wish.get("arguments", PackedStringArray())
	if not clients.any(_access.allows.bind(_Access._Level.READ)):
		run.no_probe_reason = STARTED_UNSEEN
		return args
	# The engine does not pass this on, and without a display the game would die.
	if DisplayServer.get_name() == "headless" and "--headless" not in own:
		own.append("--headless")
	run.no_probe_reason = Injection.obstacle()
	if run.no_probe_reason.is_empty() and run.tether.listen(0, "127.0.0.1") != OK:
		run.no_probe_reason = "The editor could not open a local port for the game. Play again."
	if run.no_probe_reason:
		return args + own
	var options: Dictionary = _wish.get("options", {})
	options.tether_port = run.tether.get_local_port()
	if not _wish.is_empty():
		own.append_array(["--fixed-fps", str(options.fixed_fps), "--disable-vsync"])
	return args + own + Injection.prepare(options)


func _on_session_started(id: int) -> void:
	if live_run() == null:
		run = _Run.new()
		run.no_probe_reason = STARTED_UNSEEN
	if run.session_id < 0:
		run.connect_to(id, link.get_session(id))


func _on_message_received(id: int, message: String, data: Array) -> void:
	if run == null or id != run.session_id:
		if message == Wire.READY:
			# Tools reach only the first of several instances, so the others must not wait for them.
			var call_data := [0, Wire.RESUME, {}, 0]
			link.get_session(id).send_message("%s:%s" % [Wire.CAPTURE, Wire.CALL], call_data)
	elif message == "stopped":
		run.end(run.own_ending() if _hears_stop or run.own_ending() == "quit" else "unknown")
	else:
		run.take(message, data)


# The editor also "presses" Stop when the game has gone by itself: after it has closed the
# session, and before it tells plugins so.
func _on_stop_pressed() -> void:
	if run == null:
		return
	if run.ending.is_empty():
		if run.session_id < 0 or link.is_open(run.session_id):
			run.end("stopped")
	elif run.ending_frame == Engine.get_process_frames():
		run.end("stopped")
