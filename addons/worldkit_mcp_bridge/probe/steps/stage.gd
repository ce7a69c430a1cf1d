extends RefCounted
## What lasts from one step to the next: held input, sounds, and what is known of the game's nodes.
## During a step it keeps the engine's work in time with the frames, or warns where it cannot.

## During a step, as a node enters the tree or is renamed.
signal node_arrived(node: Node)

const _Clock := preload("../runtime/clock.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const _Habit := ScriptHabits._Habit
const _InputTrack := preload("../input/input_track.gd")
const _Reply := preload("../../core/reply.gd")
const ScriptHabits := preload("script_habits.gd")
const _Sounds := preload("sounds.gd")
const WorkerThreads := preload("worker_threads.gd")

const POLLED_MOUSE := (
	"%s polls the mouse position, which in a window is that of the real pointer, and not the one"
	+ " that the inputs gave. Run the game headless, or read the position from the event."
)
const SOUND_SPEED := "%s uses playback_speed_scale, which reads as almost 0 in a stepped game."
const BUSY_THREADS := "Work on other threads outlasts its frame, so this run may not repeat."

var inputs: _InputTrack

var _clock: _Clock
var _tree := GameNodes.window().get_tree()
var _reply: _Reply
var _sounds: _Sounds
var _habits := ScriptHabits.new()
var _waits_for_threads := true
## The paths that steps have named, by whether a node has been there.
var _seen: Dictionary[String, bool] = {}
var _unseen: Dictionary[String, bool] = {}
## The frame and the number of nodes when the last step ended.
var _left_at := Vector2i(-1, -1)


func _init(clock: _Clock) -> void:
	_clock = clock
	_sounds = _Sounds.new(clock)
	inputs = _InputTrack.new(clock)


func look_out_for(path: String) -> void:
	if not _seen.has(path):
		_unseen[path] = true


func has_seen(path: String) -> bool:
	return _seen.has(path)


## Call before a step, and after each frame.
func look() -> void:
	for path: String in _unseen.keys():
		if GameNodes.peek(path) != null:
			_unseen.erase(path)
			_seen[path] = true


func begin_step(reply: _Reply) -> void:
	_reply = reply
	if _left_at != Vector2i(_Clock.frame(), _tree.get_node_count()):
		for node in _tree.root.find_children("*", "", true, false):
			_note(node)
		_habits.read_loaded_classes()
	_tree.node_added.connect(_on_node_arrived)
	_tree.node_renamed.connect(_on_node_arrived)
	_tree.process_frame.connect(_run_hidden.bind(_keep_time))
	_wait_for_threads()


func end_step() -> void:
	_tree.node_added.disconnect(_on_node_arrived)
	_tree.node_renamed.disconnect(_on_node_arrived)
	_tree.process_frame.disconnect(_run_hidden)
	_left_at = Vector2i(_Clock.frame(), _tree.get_node_count())
	if inputs.has_used_mouse() and DisplayServer.has_feature(DisplayServer.FEATURE_MOUSE):
		_habits.read_loaded_classes()
		_warn_of(_Habit.POLLED_MOUSE, POLLED_MOUSE)
	if _clock.is_fixed():
		_warn_of(_Habit.SOUND_SPEED, SOUND_SPEED)


func _warn_of(habit: _Habit, text: String) -> void:
	if _habits.found.has(habit):
		_reply.warn(text % _habits.found[habit])


# As in uplink.gd, the default arguments keep someone who steps through the game's code out of here.
func _run_hidden(
	work: Callable,
	lines_left := EngineDebugger.get_lines_left() if EngineDebugger.is_active() else 0,
	_hidden: Variant = lines_left > 0 and EngineDebugger.call(&"set_lines_left", -1),
) -> void:
	work.call()
	if lines_left > 0:
		EngineDebugger.set_lines_left(lines_left)


func _on_node_arrived(
	node: Node,
	lines_left := EngineDebugger.get_lines_left() if EngineDebugger.is_active() else 0,
	_hidden: Variant = lines_left > 0 and EngineDebugger.call(&"set_lines_left", -1),
) -> void:
	_note(node)
	node_arrived.emit(node)
	if lines_left > 0:
		EngineDebugger.set_lines_left(lines_left)


func _note(node: Node) -> void:
	_sounds.note(node)
	_habits.read(node.get_script())


func _keep_time() -> void:
	if _clock.is_fixed():
		_sounds.play_frame(_reply)
	if _habits.found.has(_Habit.THREADED_WORK):
		# A timer fires after the game's scripts, and before the engine collects what is baked.
		_tree.create_timer(0).timeout.connect(_run_hidden.bind(_wait_for_threads))


func _wait_for_threads() -> void:
	if _clock.is_fixed() and _habits.found.has(_Habit.THREADED_WORK):
		_waits_for_threads = _waits_for_threads and WorkerThreads.wait_until_idle()
		if not _waits_for_threads:
			_reply.warn(BUSY_THREADS)
