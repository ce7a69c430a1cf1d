extends RefCounted
## Frame times over a step, and the engine's monitors at its end.

const _FrameTimes := preload("../../generated/types/frame_times.gd")
const MathValues := preload("../../shared/values/math_values.gd")
const _Profile := preload("../../generated/types/step_result.gd")._Profile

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
const MAX_CUSTOM_MONITORS := 32

var _count := 0
var _mean := Vector3.ZERO
var _most := Vector3.ZERO


## [param seconds] are those of the whole frame, of its processing and of its physics.
func sample(seconds: Vector3) -> void:
	_count += 1
	_mean += (seconds - _mean) / _count
	_most = _most.max(seconds)


func report() -> _Profile:
	var monitors := {}
	for name in MONITORS:
		monitors[name] = int(Performance.get_monitor(MONITORS[name]))
	for name: StringName in Performance.get_custom_monitor_names().slice(0, MAX_CUSTOM_MONITORS):
		var value: Variant = Performance.get_custom_monitor(name)
		if MathValues.is_number(value) and abs(value) < INF:
			monitors[String(name)] = value
	return _Profile.new(_times(0), _times(1), _times(2), monitors)


func _times(part: int) -> _FrameTimes:
	return _FrameTimes.new(roundf(_mean[part] * 1e6) / 1000, roundf(_most[part] * 1e6) / 1000)
