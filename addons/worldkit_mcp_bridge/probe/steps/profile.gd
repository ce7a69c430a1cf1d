extends RefCounted
## Frame times over a step, and the engine's monitors at its end.

const MathValues := preload("../../shared/values/math_values.gd")

## In the order of the parts of a sample.
const TIMES: Array[String] = ["frame_ms", "process_ms", "physics_ms"]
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


func sample(seconds: Vector3) -> void:
	_count += 1
	_mean += (seconds - _mean) / _count
	_most = _most.max(seconds)


func report() -> Dictionary:
	var monitors := {}
	for name in MONITORS:
		monitors[name] = int(Performance.get_monitor(MONITORS[name]))
	for name: StringName in Performance.get_custom_monitor_names().slice(0, MAX_CUSTOM_MONITORS):
		var value: Variant = Performance.get_custom_monitor(name)
		if MathValues.is_number(value) and abs(value) < INF:
			monitors[String(name)] = value
	var result := {"monitors": monitors}
	for part in TIMES.size():
		result[TIMES[part]] = {"mean": _in_msec(_mean[part]), "max": _in_msec(_most[part])}
	return result


func _in_msec(seconds: float) -> float:
	return roundf(seconds * 1e6) / 1000
