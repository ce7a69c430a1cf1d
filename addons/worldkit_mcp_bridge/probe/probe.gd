extends RefCounted
## The editor's agent inside the game. It is no node, and acts only between frames.

const _Calls := preload("calls.gd")
const _Clock := preload("runtime/clock.gd")
const GameNodes := preload("runtime/game_nodes.gd")
const Hooks := preload("hooks.gd")
const _Tether := preload("tether.gd")
const Uplink := preload("runtime/uplink.gd")
const Wire := preload("../shared/wire.gd")

const META := &"_worldkit_probe"

var _hooks := Hooks.new()
var _tether: _Tether
var _clock: _Clock
var _calls: _Calls
## Grows whenever the game's own code has returned to the engine.
var _turn := 0


## Does nothing in a copy of the game that the editor did not start.
static func install(tree: SceneTree) -> bool:
	var text := OS.get_environment(Wire.OPTIONS_VARIABLE)
	OS.unset_environment(Wire.OPTIONS_VARIABLE)
	if text.is_empty() or not EngineDebugger.is_active():
		return false
	var options: Dictionary = JSON.parse_string(text)
	tree.set_meta(META, new(tree, options))
	return true


func _init(tree: SceneTree, options: Dictionary) -> void:
	var port: int = options.tether_port
	var fixed_fps: int = options.get("fixed_fps", 0)
	_tether = _Tether.new(port)
	_clock = _Clock.new(fixed_fps)
	_clock.is_frozen = options.get("frozen", false)
	_calls = _Calls.new(_clock)
	if options.has("seed"):
		var number: int = options.seed
		seed(number)
	if _clock.is_fixed():
		_tether.end_game_when_cut()
	for point: Dictionary in options.get("breakpoints", []):
		var line: int = point.line
		EngineDebugger.insert_breakpoint(line, str(point.path))
	_hooks.frame_ended.connect(_on_frame_ended)
	_hooks.message_received.connect(_on_message_received)
	_hooks.tree_readied.connect(_on_tree_readied)
	_hooks.open(tree)
	tree.root.close_requested.connect(_clock.set.bind(&"is_frozen", false))
	if DisplayServer.get_name() == "headless":
		tree.root.tree_entered.connect(_size_root.bind(tree.root), CONNECT_ONE_SHOT)
	Uplink.pump()
	Uplink.send(Wire.ATTACHED)


# The tree is freed on every orderly way out, also when the scene did not load.
func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_hooks.close()
		_tether.close()
		Uplink.say_farewell()


# Without a display the window is 64 by 64, and the game's layout would differ.
func _size_root(root: Window) -> void:
	var size := Vector2i.ZERO
	for axis: int in [Vector2i.AXIS_X, Vector2i.AXIS_Y]:
		var side: String = ["width", "height"][axis]
		size[axis] = ProjectSettings.get_setting("display/window/size/window_%s_override" % side)
		if size[axis] <= 0:
			size[axis] = ProjectSettings.get_setting("display/window/size/viewport_%s" % side)
	root.size = size


func _on_tree_readied() -> void:
	Uplink.pump()
	var is_headless := DisplayServer.get_name() == "headless"
	Uplink.send(Wire.READY, [{"headless": is_headless, "autoloads": GameNodes.autoloads()}])
	_await_next_frame()


func _on_frame_ended(seconds: Vector3) -> void:
	_calls.note_frame(seconds)
	_await_next_frame()


func _await_next_frame() -> void:
	var was_held := false
	_serve()
	while _clock.is_held():
		was_held = true
		_clock.nap()
		_clock.is_frozen = _clock.is_frozen and not _tether.is_cut()
		_serve()
	if was_held or _clock.is_stepping:
		_clock.run_exact_frame()
	else:
		_clock.run_real_frame()
	if not _calls.prepare_frame():
		_await_next_frame()


func _serve() -> void:
	_turn += 1
	_calls.serve()


# This may interrupt any line of any script, so it changes nothing in the game.
func _on_message_received(message: String, data: Array) -> void:
	match message:
		Wire.PING:
			Uplink.send(Wire.PULSE, [{"frame": _Clock.frame(), "turn": _turn, "stack": _stack()}])
		Wire.NAME:
			Uplink.send(Wire.NAMES, [GameNodes.name_objects(data)])
		_:
			_calls.enqueue(message, data)


func _stack() -> Array:
	var stack := []
	for trace in Engine.capture_script_backtraces():
		for index in trace.get_frame_count():
			var path := trace.get_frame_file(index)
			if not Wire.is_addon_file(path):
				var line := trace.get_frame_line(index)
				var function := trace.get_frame_function(index)
				stack.append({"path": path, "line": line, "function": function})
	return stack
