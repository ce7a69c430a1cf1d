extends RefCounted
## What lasts from one step to the next: held input, sounds, and what is known of the game's nodes.
## During a step it keeps the engine's work in time with the frames, or warns where it cannot.

## During a step, as a node enters the tree or is renamed.
signal node_arrived(node: Node)
## After each frame of a step, before any wait ends.
signal frame_ended

const _Clock := preload("../runtime/clock.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const _Habit := ScriptHabits._Habit
const _InputTrack := preload("../input/input_track.gd")
const _Request := preload("../runtime/request.gd")
const ScriptHabits := preload("script_habits.gd")
const _Sounds := preload("sounds.gd")
const WorkerThreads := preload("worker_threads.gd")

const POLLED_MOUSE := (
	"%s polls the mouse position, which in a window is that of the real pointer, and not the one"
	+ " that the inputs gave. Run the game headless, or read the position from the event."
)
const SOUND_SPEED := "%s uses playback_speed_scale, which reads as almost 0 in a stepped game."
const BUSY_THREADS := "Work on other threads outlasts its frame, so this run may not repeat."
const RAW_BUTTONS := (
	"%s tests for keys or buttons, which an action does not press. If nothing happened, send the"
	+ " event %s in place of the action %s."
)
const NO_END := 1 << 62

var inputs: _InputTrack

var _clock: _Clock
var _tree := GameNodes.window().get_tree()
## Null between steps.
var _request: _Request
var _waits: Array[_Wait] = []
var _is_over: Callable
var _sounds: _Sounds
var _habits := ScriptHabits.new()
var _waits_for_threads := true
## The paths that steps have named, by whether a node has been there.
var _seen: Dictionary[String, bool] = {}
var _unseen: Dictionary[String, bool] = {}
## The frame and the number of nodes when the last step ended.
var _left_at := Vector2i(-1, -1)
var _is_keeping_time := false


class _Wait:
	signal ended(is_met: bool)

	var last_frame: int
	var condition: Callable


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


## Runs frames until [param is_over] says so after one, an input fails or the call is cancelled.
## Leaves the game frozen, except inside another run, of which it is then a part. [param work]
## begins before the first frame, may [method wait], and may make any frame needless.
func run(request: _Request, is_over: Callable, work := Callable()) -> void:
	if _request != null:
		await wait(NO_END, is_over)
		return
	_request = request
	_is_over = is_over
	_begin()
	if work.is_valid():
		work.call()
		_clock.is_stepping = not is_over.call()
	while _clock.is_stepping and not request.is_cancelled:
		await _clock.between_frames
	_end()
	_request = null
	_is_over = Callable()


## During a run, for something to await: whether [param condition] came to hold after one of the
## next [param frames] frames. It never comes if the run ends first.
func wait(frames: int, condition := Callable()) -> Signal:
	var one := _Wait.new()
	one.last_frame = Engine.get_physics_frames() + frames
	one.condition = condition
	_waits.append(one)
	return one.ended


## During a run, starts the first scene anew; with [param is_whole], the rest of the game too.
func restart(is_whole: bool) -> void:
	inputs.release_all()
	_clock.restarter.call(&"begin")
	await wait(1)
	_clock.first_frame = _Clock.frame()
	_clock.restarter.call(&"finish", is_whole)


## A sentence, if the game may have missed an action because it asks for the action's key.
func input_hint() -> String:
	var action := inputs.first_action_with_button()
	if action.is_empty() or not _habits.found.has(_Habit.RAW_BUTTONS):
		return ""
	return RAW_BUTTONS % [_habits.found[_Habit.RAW_BUTTONS], action[1], action[0]]


func _begin() -> void:
	_clock.is_frozen = true
	_clock.is_stepping = true
	if _left_at != Vector2i(_Clock.frame(), _tree.get_node_count()):
		for node in _tree.root.find_children("*", "", true, false):
			_note(node)
		_habits.read_loaded_classes()
	_tree.node_added.connect(_on_node_arrived)
	_tree.node_renamed.connect(_on_node_arrived)
	_clock.stepped.connect(_on_stepped)
	_keep_time_if_needed()
	_wait_for_threads()


func _end() -> void:
	_clock.is_stepping = false
	_waits.clear()
	_tree.node_added.disconnect(_on_node_arrived)
	_tree.node_renamed.disconnect(_on_node_arrived)
	_clock.stepped.disconnect(_on_stepped)
	if _is_keeping_time:
		_is_keeping_time = false
		_tree.process_frame.disconnect(_run_hidden)
	_left_at = Vector2i(_Clock.frame(), _tree.get_node_count())
	if inputs.has_used_mouse() and DisplayServer.has_feature(DisplayServer.FEATURE_MOUSE):
		_habits.read_loaded_classes()
		_warn_of(_Habit.POLLED_MOUSE, POLLED_MOUSE)
	if _clock.is_fixed():
		_warn_of(_Habit.SOUND_SPEED, SOUND_SPEED)


func _on_stepped() -> void:
	if inputs.needs_check:
		inputs.check_delivery()
	if not _unseen.is_empty():
		look()
	frame_ended.emit()
	var at := 0
	# Whoever is woken may wait again, which is for the next frame.
	for _each in _waits.size():
		var one := _waits[at]
		var is_met: bool = true if one.condition.is_valid() and one.condition.call() else false
		if is_met or Engine.get_physics_frames() >= one.last_frame:
			_waits.remove_at(at)
			one.ended.emit(is_met)
		else:
			at += 1
	if _is_over.call():
		_clock.is_stepping = false


func _warn_of(habit: _Habit, text: String) -> void:
	if _habits.found.has(habit):
		_request.warn(text % _habits.found[habit])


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
	_keep_time_if_needed()
	node_arrived.emit(node)
	if lines_left > 0:
		EngineDebugger.set_lines_left(lines_left)


func _note(node: Node) -> void:
	_sounds.note(node)
	_habits.read(node.get_script())


func _keep_time_if_needed() -> void:
	if not _is_keeping_time and (_sounds.has_players() or _habits.found.has(_Habit.THREADED_WORK)):
		_is_keeping_time = true
		_tree.process_frame.connect(_run_hidden.bind(_keep_time))


func _keep_time() -> void:
	if _clock.is_fixed():
		_sounds.play_frame(_request)
	if _habits.found.has(_Habit.THREADED_WORK):
		# A timer fires after the game's scripts, and before the engine collects what is baked.
		_tree.create_timer(0).timeout.connect(_run_hidden.bind(_wait_for_threads))


func _wait_for_threads() -> void:
	if _clock.is_fixed() and _habits.found.has(_Habit.THREADED_WORK):
		_waits_for_threads = _waits_for_threads and WorkerThreads.wait_until_idle()
		if not _waits_for_threads:
			_request.warn(BUSY_THREADS)
