extends "../steps/observer.gd"
## The watches of one step that have `trace`. Their values are looked at before and after each line
## that may change them, and between the parts of a frame. Whatever ran between two looks made the
## change. Nothing in the game is replaced or compiled anew.

const _Blame := preload("blame.gd")
const _Clock := preload("../runtime/clock.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const _Kind := preload("suspects.gd")._Kind
const _LineStops := preload("line_stops.gd")
const _Phase := _Blame._Phase
const ProjectScripts := preload("../runtime/project_scripts.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const Stacks := preload("../runtime/stacks.gd")
const _Traced := preload("traced_property.gd")
const _Track := preload("engine_causes.gd")._Track
const Wording := preload("../../core/wording.gd")

const CHANGES_BYTES := 6000
## A line that runs so often in one frame is given up.
const MAX_STOPS := 1000
## The editor comes to the front as a trace begins. A window must have lost the focus before the
## step's input, which that would release.
const FOCUS_MSEC := 200

## By path. A run keeps its scripts as they were loaded.
static var _tokens: Dictionary[String, _ScriptTokens] = {}

var _request: _Request
var _tree := GameNodes.window().get_tree()
var _traced: Array[_Traced] = []
var _stops := _LineStops.new()
var _blame := _Blame.new()
var _is_over := false
## Between frames and while input is delivered, the engine has not counted the frame yet.
var _last_frame := _Clock.frame()
## A stop at a line that defers a call, until that line is done.
var _deferring: Array[Array] = []
## By [path, line].
var _stops_in_frame: Dictionary[Array, int] = {}
var _given_up := PackedStringArray()


func begin(plan: _StepPlan, _planned_frames: int, request: _Request) -> void:
	_request = request
	for watch in plan.watch:
		if watch.trace and watch.has_property:
			_traced.append(_Traced.new(watch.node_path, watch.property))
	if plan.profile:
		request.warn("Tracing slows the game, so the profile's times are not its own.")
	for path in ProjectScripts.paths():
		if not _tokens.has(path):
			var script := ResourceLoader.get_cached_ref(path) as Script
			var source := (
				FileAccess.get_file_as_string(path) if script == null else script.source_code
			)
			_tokens[path] = _ScriptTokens.new(source)
	_open_stops()
	for node in _tree.root.find_children("*", "", true, false):
		_note(node)
	for traced in _traced:
		if traced.follow():
			_search(traced, _tokens.keys())
			traced.has_changed()
	_tree.root.tree_exiting.connect(end)
	_tree.node_added.connect(_on_node_added)
	_tree.physics_frame.connect(_hidden.bind(_begin_nodes.bind(true)))
	_tree.process_frame.connect(_hidden.bind(_begin_nodes.bind(false)))


func end_frame() -> void:
	_look([])
	_stops.discard_supply()
	_blame.phase = _Phase.PHYSICS
	_last_frame = _Clock.frame()
	_stops_in_frame.clear()


func end() -> void:
	_is_over = true
	for connection in get_incoming_connections():
		var source: Signal = connection.signal
		var listener: Callable = connection.callable
		source.disconnect(listener)
	_stops.close()


func report(result: _StepResult) -> void:
	var waiting := _traced.duplicate()
	for watched in result.watched:
		var traced: _Traced = waiting.front() if waiting else null
		if traced != null and traced.is_about(watched):
			traced.report(watched, floori(CHANGES_BYTES / float(_traced.size())), _request)
			waiting.pop_front()
	if _given_up:
		var text := (
			"These lines ran too often, or too late in the step, to be followed further: %s."
		)
		_request.warn(text % Wording.listed(_given_up))
	if _stops.has_met_thread:
		_request.warn(
			"A thread ran a line that may change the value. From then on no line was followed."
		)


func _open_stops() -> void:
	var had_focus := GameNodes.window().has_focus() and DisplayServer.get_name() != "headless"
	_stops.stopped.connect(_on_stopped)
	_stops.open()
	if not _stops.is_open:
		_request.warn(
			"The editor's debugger does not answer, so no line of a script can be followed."
		)
	var settled := Time.get_ticks_msec() + FOCUS_MSEC
	while had_focus and Time.get_ticks_msec() < settled:
		_request.clock.wait_briefly()


func _search(traced: _Traced, paths: Array) -> void:
	for path: String in paths:
		traced.suspects.search(path, _tokens[path])
	for place: Array in traced.suspects.lines:
		_stops.add.callv(place)


func _note(node: Node) -> void:
	_blame.causes.note(node)
	var mixer := node as AnimationMixer
	if mixer != null and not mixer.mixer_applied.is_connected(_hidden):
		mixer.mixer_applied.connect(_hidden.bind(_after_mixer.bind(mixer)))
	var script: Script = node.get_script()
	if script is GDScript and script.resource_path and not _tokens.has(script.resource_path):
		_tokens[script.resource_path] = _ScriptTokens.new(script.source_code)
		for traced in _traced:
			_search(traced, [script.resource_path])


# As in uplink.gd, the default arguments switch stepping off in here. It stays off unless a line of
# the game is still running. [param work] is given the game's stack.
func _hidden(
	work: Callable,
	lines_left := EngineDebugger.get_lines_left(),
	_unseen: Variant = EngineDebugger.call(&"set_lines_left", -1),
) -> void:
	var stack := Stacks.now(2)
	if not _is_over and Thread.is_main_thread():
		work.call(stack)
	EngineDebugger.set_lines_left(lines_left if stack else -1)


func _on_node_added(
	node: Node,
	lines_left := EngineDebugger.get_lines_left(),
	_unseen: Variant = EngineDebugger.call(&"set_lines_left", -1),
) -> void:
	_note(node)
	_follow()
	EngineDebugger.set_lines_left(lines_left)


func _on_stopped(stack: Array[Array]) -> void:
	var place := stack[0].slice(0, 2)
	_look(stack)
	_stops_in_frame[place] = _stops_in_frame.get(place, 0) + 1
	if _stops_in_frame[place] > MAX_STOPS or Time.get_ticks_msec() > _request.deadline_msec:
		_give_up(stack)
	_blame.running = stack if _stops.is_followed(stack) else stack.slice(0, 0)
	for traced in _traced:
		if traced.suspects.lines.get(place) == _Kind.DEFERRED and _blame.running:
			_deferring = stack
			_hidden.call_deferred(_around_deferred.bind(stack))


# The innermost suspect is the reason for this stop.
func _give_up(stack: Array[Array]) -> void:
	for entry in stack:
		if _stops.remove.callv(entry.slice(0, 2)):
			_given_up.append("%s:%d" % entry.slice(0, 2))
			return


# The engine makes deferred calls in order, so ours come just before and after that of the line.
func _around_deferred(stack: Array[Array], deferred_by: Array[Array]) -> void:
	_look(stack)
	_blame.deferred_by = deferred_by


# Tweens run right after the timers, in the order in which they were made.
func _begin_nodes(stack: Array[Array], is_physics: bool) -> void:
	_enter(stack, _Phase.NODES)
	var timer := _tree.create_timer(0, true, is_physics)
	timer.timeout.connect(_hidden.bind(_begin_tweens.bind(is_physics)))


func _begin_tweens(stack: Array[Array], is_physics: bool) -> void:
	var is_running := func(tween: Tween) -> bool: return tween.is_running()
	var tweens := _tree.get_processed_tweens().filter(is_running)
	_enter(stack, _Phase.TWEENS if tweens else _Phase.NODES)
	if tweens:
		# Only its text tells which node a tween is bound to, and nothing tells what it changes.
		var text := str(tweens[0]) if tweens.size() == 1 else ""
		_blame.tween = "a tween" + (text.substr(text.find(" (")) if text.contains(" (") else "")
		var last := (
			_tree.create_tween().set_ignore_time_scale().set_pause_mode(Tween.TWEEN_PAUSE_PROCESS)
		)
		last.set_process_mode(
			Tween.TWEEN_PROCESS_PHYSICS if is_physics else Tween.TWEEN_PROCESS_IDLE
		)
		last.tween_callback(_hidden.bind(_enter.bind(_Phase.NODES)))


func _enter(stack: Array[Array], phase: _Phase) -> void:
	_look(stack)
	_blame.phase = phase
	for traced in _traced:
		traced.unexplained = null


func _after_mixer(stack: Array[Array], mixer: AnimationMixer) -> void:
	_look(stack, mixer)
	for traced in _traced:
		if traced.node != null:
			_blame.note_mixer(traced, mixer)
	_blame.causes.note_played(mixer)


func _look(stack: Array[Array], mixer: AnimationMixer = null) -> void:
	_follow()
	for traced in _traced:
		if traced.has_changed():
			traced.unexplained = null
			var track := null if mixer == null else _blame.causes.track_of(mixer, traced) as _Track
			_record(traced, _blame.judge(traced, stack, track))
	if _deferring and stack.size() <= _deferring.size():
		_deferring = []
		_hidden.call_deferred(_around_deferred.bind(_deferring))
	if stack.is_empty():
		_blame.running = []


func _follow() -> void:
	for traced in _traced:
		if traced.follow():
			_search(traced, _tokens.keys())
			if traced.has_changed():
				var change := _Traced._Change.new(0, null, true)
				change.cause = "a new node at this path"
				_record(traced, change)


func _record(traced: _Traced, change: _Traced._Change) -> void:
	change.frame = maxi(_Clock.frame(), _last_frame + 1)
	traced.note(change)
