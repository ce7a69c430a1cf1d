@tool
extends RefCounted
## The words and paths that reading and writing an animation share.

const TYPES: Dictionary[String, Animation.TrackType] = {
	"value": Animation.TYPE_VALUE,
	"position_3d": Animation.TYPE_POSITION_3D,
	"rotation_3d": Animation.TYPE_ROTATION_3D,
	"scale_3d": Animation.TYPE_SCALE_3D,
	"blend_shape": Animation.TYPE_BLEND_SHAPE,
	"method": Animation.TYPE_METHOD,
	"bezier": Animation.TYPE_BEZIER,
	"audio": Animation.TYPE_AUDIO,
	"animation": Animation.TYPE_ANIMATION,
}
const INTERPOLATIONS: Dictionary[String, Animation.InterpolationType] = {
	"linear": Animation.INTERPOLATION_LINEAR,
	"nearest": Animation.INTERPOLATION_NEAREST,
	"cubic": Animation.INTERPOLATION_CUBIC,
	"linear_angle": Animation.INTERPOLATION_LINEAR_ANGLE,
	"cubic_angle": Animation.INTERPOLATION_CUBIC_ANGLE,
}
const UPDATES: Dictionary[String, Animation.UpdateMode] = {
	"continuous": Animation.UPDATE_CONTINUOUS,
	"discrete": Animation.UPDATE_DISCRETE,
	"capture": Animation.UPDATE_CAPTURE,
}
const LOOPS: Dictionary[String, Animation.LoopMode] = {
	"none": Animation.LOOP_NONE,
	"linear": Animation.LOOP_LINEAR,
	"pingpong": Animation.LOOP_PINGPONG,
}
## Exponents of [method @GlobalScope.ease].
const EASINGS: Dictionary[String, float] = {
	"linear": 1.0,
	"in": 2.0,
	"out": 0.5,
	"in_out": -2.0,
	"out_in": -0.5,
	"hold": 0.0,
}


## The node that the stored paths of [param mixer] start at, or null.
static func base_of(mixer: AnimationMixer) -> Node:
	return mixer.get_node_or_null(mixer.root_node)


## What follows the node in a track's path, without its first colon.
static func subpath(path: String) -> String:
	return path.substr(path.find(":") + 1) if path.contains(":") else ""


static func join(from: Node, node: Node, subnames: String) -> String:
	return String(from.get_path_to(node)) + (":" + subnames if subnames else "")
