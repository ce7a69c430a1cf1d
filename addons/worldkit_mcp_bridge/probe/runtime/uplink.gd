extends EngineProfiler
## The game's end of the debugger link. The engine enters the probe here: at the end of each frame,
## and with each message.
##
## Someone who steps through the game's code must not land in here. Default arguments are the only
## code that runs before the debugger sees a function's first line, so they switch stepping off.

## With the seconds that the whole frame, its processing and its physics took.
signal frame_ended(seconds: Vector3)
signal message_received(message: String, data: Array)
signal tree_readied

const Wire := preload("../../shared/wire.gd")

## The engine serves the link once in 2,048 polls, and each line of script is a poll too.
const POLLS := 1024
## The link's thread sends every 7 ms, and drops what is left when the game ends.
const LAST_WORDS_MSEC := 40
const SENDING_MSEC := 10


static func send(message: String, data: Array = []) -> void:
	EngineDebugger.send_message("%s:%s" % [Wire.CAPTURE, message], data)


## Sends the output and errors that the engine holds back, and takes in messages.
static func pump() -> void:
	for _poll in POLLS:
		EngineDebugger.line_poll()


## What the game has logged so far arrives before this message.
static func send_after_log(message: String, data: Array = []) -> void:
	pump()
	send(message, data)


func open(tree: SceneTree) -> void:
	EngineDebugger.register_profiler(Wire.CAPTURE, self)
	EngineDebugger.profiler_enable(Wire.CAPTURE, true)
	EngineDebugger.register_message_capture(Wire.CAPTURE, _capture)
	tree.root.ready.connect(_on_ready, CONNECT_ONE_SHOT)


func close() -> void:
	send_after_log(Wire.FAREWELL)
	OS.delay_msec(LAST_WORDS_MSEC)
	EngineDebugger.unregister_message_capture(Wire.CAPTURE)
	EngineDebugger.unregister_profiler(Wire.CAPTURE)


func _tick(
	frame_time: float,
	process_time: float,
	physics_time: float,
	_physics_frame_time: float,
	lines_left := EngineDebugger.get_lines_left(),
	_unseen: Variant = EngineDebugger.call(&"set_lines_left", -1),
) -> void:
	frame_ended.emit(Vector3(frame_time, process_time, physics_time))
	EngineDebugger.set_lines_left(lines_left)


func _capture(
	message: String,
	data: Array,
	lines_left := EngineDebugger.get_lines_left(),
	_unseen: Variant = EngineDebugger.call(&"set_lines_left", -1),
) -> bool:
	message_received.emit(message, data)
	return EngineDebugger.call(&"set_lines_left", lines_left) == null


func _on_ready(
	lines_left := EngineDebugger.get_lines_left(),
	_unseen: Variant = EngineDebugger.call(&"set_lines_left", -1),
) -> void:
	tree_readied.emit()
	EngineDebugger.set_lines_left(lines_left)
