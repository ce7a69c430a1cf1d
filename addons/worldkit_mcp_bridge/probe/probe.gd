extends RefCounted
## The editor's helper inside the game. It is no node, and acts only between frames.
##
## What this preloads is compiled at every Play, before the game's first frame. All the rest of the
## probe is loaded when the editor first asks for it.

const _Clock := preload("runtime/clock.gd")
const RawPrints := preload("raw_prints.gd")
const Tether := preload("tether.gd")
const TypedSettings := preload("../core/typed_settings.gd")
const Uplink := preload("runtime/uplink.gd")
const _Options := Wire._Options
const Wire := preload("../shared/wire.gd")

const META := &"_worldkit_probe"
const RENDERER_SETTING := "rendering/renderer/rendering_method"
## With these on, a path is ready, and an agent has moved, in whichever frame a thread gets to it.
const RACY_SETTINGS: Array[String] = [
	"navigation/world/map_use_async_iterations",
	"navigation/world/region_use_async_iterations",
	"navigation/avoidance/thread_model/avoidance_use_multiple_threads",
]

var _uplink := Uplink.new()
var _tether := Tether.new()
var _raw_prints := RawPrints.new()
var _clock: _Clock
## The calls and cancellations that wait for the end of the frame: each a message and its data.
var _inbox: Array[Array] = []
## A calls.gd, from the first call on.
var _calls: RefCounted
## A steps/recorder.gd, if the person's play is recorded.
var _recorder: RefCounted
## Grows whenever the game's own code has returned to the engine.
var _turn := 0


## Does nothing in a copy of the game that the editor did not start.
static func install(tree: SceneTree) -> bool:
	for argument in OS.get_cmdline_args():
		if argument.begins_with(Wire.OPTIONS_ARGUMENT) and EngineDebugger.is_active():
			var text := Marshalls.base64_to_utf8(argument.trim_prefix(Wire.OPTIONS_ARGUMENT))
			var options: _Options = Wire.unpack(JSON.parse_string(text), _Options.new())
			tree.set_meta(META, new(tree, options))
	return tree.has_meta(META)


func _init(tree: SceneTree, options: _Options) -> void:
	_tether.connect_to_host("127.0.0.1", options.tether_port)
	_clock = _Clock.new(options.fixed_fps)
	_clock.is_frozen = options.is_frozen
	_clock.is_real_time = options.is_real_time
	if _clock.is_fixed():
		seed(options.random_seed)
		_tether.end_game_when_cut()
		for setting in RACY_SETTINGS:
			if ProjectSettings.get_setting(setting):
				ProjectSettings.set_setting(setting, false)
				# A game that saves its settings leaves out those that have their initial value.
				ProjectSettings.set_initial_value(setting, false)
	if options.user_folder and options.user_folder != OS.get_user_data_dir():
		_load("user_folder.gd").call(&"enter", options)
	if options.may_restart:
		_clock.restarter = _load("restart/restarter.gd").new(tree, options.random_seed)
	if options.is_recorded:
		_uplink.tree_readied.connect(_start_recording)
	OS.add_logger(_raw_prints)
	_clock.interrupted.connect(_between_frames)
	for place: Array in options.breakpoints:
		EngineDebugger.insert_breakpoint.call(place[1], place[0])
	_uplink.frame_ended.connect(_on_frame_ended)
	_uplink.message_received.connect(_on_message_received)
	_uplink.tree_readied.connect(_on_tree_readied.bind(tree.root))
	_uplink.open(tree)
	tree.root.tree_exiting.connect(_send_last_words)
	tree.root.close_requested.connect(_clock.set.bind(&"is_frozen", false))
	if DisplayServer.get_name() == "headless":
		var size_root := _size_root.bind(tree.root, options.window_size)
		tree.root.tree_entered.connect(size_root, CONNECT_ONE_SHOT)
	Uplink.send_after_log(Wire.ATTACHED, [OS.get_process_id()])


# The tree is freed on every orderly way out, also when the scene did not load.
func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		# Sending also takes in messages, which an object that is being freed cannot serve.
		_uplink.set_block_signals(true)
		_raw_prints.flush()
		_uplink.close()
		_tether.close()


# Without a display the window is 64 by 64, and the game's layout would differ.
func _size_root(root: Window, given: String) -> void:
	for axis in 2:
		var side: String = ["width", "height"][axis]
		var own := TypedSettings.whole_number("display/window/size/window_%s_override" % side)
		var usual := TypedSettings.whole_number("display/window/size/viewport_%s" % side)
		own = given.get_slice("x", axis).to_int() if given else own
		root.size[axis] = own if own > 0 else usual


func _start_recording() -> void:
	_recorder = _load("steps/recorder.gd").new(_clock)


func _on_tree_readied(root: Window) -> void:
	var autoloads := PackedStringArray()
	for node in root.get_children():
		if ProjectSettings.has_setting("autoload/" + node.name):
			autoloads.append(node.name)
	var is_headless := DisplayServer.get_name() == "headless"
	var renderer := RenderingServer.get_current_rendering_method()
	var wanted := str(ProjectSettings.get_setting_with_override(RENDERER_SETTING))
	var fallback := [] if is_headless or renderer == wanted else [wanted, renderer]
	Uplink.send_after_log(Wire.READY, [is_headless, autoloads, fallback])
	_between_frames()


func _on_frame_ended(seconds: Vector3) -> void:
	_clock.frames_ended += 1
	_clock.last_frame_seconds = seconds
	if _clock.is_stepping:
		_turn += 1
		_clock.stepped.emit()
		# A small game's whole frame takes no longer than serving calls would.
		if _clock.is_stepping and _clock.may_hurry and _inbox.is_empty():
			if Engine.get_physics_frames() < _clock.next_input_frame:
				return
	_between_frames()


# The game stays frozen for as long as this does not return.
func _between_frames() -> void:
	var was_held := false
	_raw_prints.flush()
	_serve_calls()
	while _clock.is_held():
		was_held = true
		_clock.wait_briefly()
		_raw_prints.flush()
		Uplink.pump()
		_clock.is_frozen = _clock.is_frozen and not _tether.is_cut()
		_serve_calls()
	_clock.start_frame(was_held)
	if _clock.is_held():
		_between_frames()


func _serve_calls() -> void:
	_turn += 1
	if _calls == null and not _inbox.is_empty():
		_calls = _load("calls.gd").new(_clock)
	if _calls != null:
		_calls.call(&"serve", _inbox)


# This may interrupt any line of any script, so it changes nothing in the game.
func _on_message_received(message: String, data: Array) -> void:
	_raw_prints.flush(false)
	match message:
		Wire.PING:
			_send_last_words()
			Uplink.send(Wire.PULSE, [_Clock.frame(), _turn, _stack_dump()])
		Wire.NAME_OBJECTS:
			_send_last_words()
			Uplink.send(Wire.NAMES, [_load("runtime/game_nodes.gd").call(&"name_objects", data)])
		Wire.UNFREEZE:
			_clock.is_frozen = false
		_:
			_inbox.append([message, data])


func _send_last_words() -> void:
	if _clock.last_words.is_valid():
		Uplink.send(Wire.LAST_WORDS, [_clock.last_words.call()])


func _load(path: String) -> GDScript:
	return load((Tether as Script).resource_path.get_base_dir().path_join(path))


# Laid out like the engine's message of that name, whose first item nobody reads.
func _stack_dump() -> Array:
	var dump := [0]
	for trace in Engine.capture_script_backtraces():
		for at in trace.get_frame_count():
			var function := trace.get_frame_function(at)
			dump += [trace.get_frame_file(at), trace.get_frame_line(at), function]
	return dump
