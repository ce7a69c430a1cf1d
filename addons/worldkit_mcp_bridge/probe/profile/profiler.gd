extends "../steps/observer.gd"
## A step's `profile`: its frame times, its slowest functions and its growing classes, and the
## engine's monitors at its end.

const _Census := preload("census.gd")
const _Clock := preload("../runtime/clock.gd")
const _FrameTimes := preload("../../generated/types/frame_times.gd")
const _FunctionTimes := preload("function_times.gd")
const MathValues := preload("../../shared/values/math_values.gd")
const _Profile := preload("../../generated/types/step_profile.gd")

const MONITORS: Dictionary[String, Performance.Monitor] = {
	"objects": Performance.OBJECT_COUNT,
	"nodes": Performance.OBJECT_NODE_COUNT,
	"orphan_nodes": Performance.OBJECT_ORPHAN_NODE_COUNT,
	"resources": Performance.OBJECT_RESOURCE_COUNT,
	"memory_bytes": Performance.MEMORY_STATIC,
	"video_memory_bytes": Performance.RENDER_VIDEO_MEM_USED,
	"draw_calls": Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME,
	"primitives": Performance.RENDER_TOTAL_PRIMITIVES_IN_FRAME,
	"active_bodies_2d": Performance.PHYSICS_2D_ACTIVE_OBJECTS,
	"collision_pairs_2d": Performance.PHYSICS_2D_COLLISION_PAIRS,
	"active_bodies_3d": Performance.PHYSICS_3D_ACTIVE_OBJECTS,
	"collision_pairs_3d": Performance.PHYSICS_3D_COLLISION_PAIRS,
}
const NOT_DRAWN := (
	"This game %s, so the times, draw_calls and primitives leave out drawing. For that, play it in"
	+ " a window, from an editor that you opened."
)
const MAX_CUSTOM_MONITORS := 32
## How often objects are counted in the planned frames. A condition usually ends a step far sooner.
const COUNTS := 12
const COUNTS_WITH_UNTIL := 60

var _request: _Request
var _functions := _FunctionTimes.new()
var _census := _Census.new()
var _frames_per_count: int
## For each frame, the seconds of all of it, of its processing and of its physics.
var _seconds := PackedVector3Array()
var _worst := _Profile._WorstFrame.new(0, -1, 0, 0, [])
## The engine's profiler goes by this count.
var _worst_process_frame := 0


func begin(plan: _StepPlan, planned_frames: int, request: _Request) -> void:
	_request = request
	var counts := COUNTS if plan.until == null else COUNTS_WITH_UNTIL
	_frames_per_count = ceili(planned_frames / float(counts))
	_census.count()
	_functions.start()


func end_frame() -> void:
	var seconds := _request.clock.last_frame_seconds
	_seconds.append(seconds)
	if seconds.x * 1000 > _worst.ms:
		_worst.ms = seconds.x * 1000
		_worst.process_ms = _FunctionTimes.msec(seconds.y)
		_worst.physics_ms = _FunctionTimes.msec(seconds.z)
		_worst.frame = _Clock.frame()
		_worst_process_frame = Engine.get_process_frames()
	if _seconds.size() % _frames_per_count == 0:
		_census.count()
	_functions.keep_pace(_seconds.size())


func end() -> void:
	if _seconds.size() % _frames_per_count != 0:
		_census.count()
	_functions.stop()


func report(result: _StepResult) -> void:
	if _seconds.is_empty():
		return
	var profile := _Profile.new(_times(0), _times(1), _times(2), _monitors())
	profile.functions = _functions.of_step(profile.frame_ms.mean * _seconds.size(), _request)
	_worst.ms = profile.frame_ms.max
	_worst.functions = _functions.of_frame(_worst_process_frame)
	profile.worst_frame = _worst
	profile.growing = _census.growing(_request)
	result.profile = profile
	if DisplayServer.get_name() == "headless" or not DisplayServer.window_can_draw():
		_request.warn(NOT_DRAWN % "has no window in sight")
	elif not RenderingServer.render_loop_enabled:
		_request.warn(NOT_DRAWN % "is drawn only for a picture")


func _monitors() -> Dictionary:
	var monitors := {}
	for name in MONITORS:
		monitors[name] = int(Performance.get_monitor(MONITORS[name]))
	for name: StringName in Performance.get_custom_monitor_names().slice(0, MAX_CUSTOM_MONITORS):
		var value: Variant = Performance.get_custom_monitor(name)
		if MathValues.is_number(value) and abs(value) < INF:
			monitors[String(name)] = value
	return monitors


func _times(part: int) -> _FrameTimes:
	var sorted := PackedFloat64Array()
	var sum := 0.0
	for seconds in _seconds:
		sorted.append(_FunctionTimes.msec(seconds[part]))
		sum += seconds[part]
	sorted.sort()
	var times := _FrameTimes.new(_FunctionTimes.msec(sum / sorted.size()), sorted[-1])
	times.p50 = sorted[ceili(sorted.size() * 0.5) - 1]
	times.p95 = sorted[ceili(sorted.size() * 0.95) - 1]
	times.p99 = sorted[ceili(sorted.size() * 0.99) - 1]
	return times
