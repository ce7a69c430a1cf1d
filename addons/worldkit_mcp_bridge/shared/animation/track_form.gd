@tool
extends RefCounted
## What reading and writing an animation share: Godot's constant for each of the schema's choices,
## and the parts of a track's path.

const _AnimationSpec := preload("../../generated/types/animation_spec.gd")
const _AnimationTrack := preload("../../generated/types/animation_track.gd")

const TYPES: Dictionary[_AnimationTrack._Type, Animation.TrackType] = {
	_AnimationTrack._Type.VALUE: Animation.TYPE_VALUE,
	_AnimationTrack._Type.POSITION_3D: Animation.TYPE_POSITION_3D,
	_AnimationTrack._Type.ROTATION_3D: Animation.TYPE_ROTATION_3D,
	_AnimationTrack._Type.SCALE_3D: Animation.TYPE_SCALE_3D,
	_AnimationTrack._Type.BLEND_SHAPE: Animation.TYPE_BLEND_SHAPE,
	_AnimationTrack._Type.METHOD: Animation.TYPE_METHOD,
	_AnimationTrack._Type.BEZIER: Animation.TYPE_BEZIER,
	_AnimationTrack._Type.AUDIO: Animation.TYPE_AUDIO,
	_AnimationTrack._Type.ANIMATION: Animation.TYPE_ANIMATION,
}
const INTERPOLATIONS: Dictionary[_AnimationTrack._Interpolation, Animation.InterpolationType] = {
	_AnimationTrack._Interpolation.LINEAR: Animation.INTERPOLATION_LINEAR,
	_AnimationTrack._Interpolation.NEAREST: Animation.INTERPOLATION_NEAREST,
	_AnimationTrack._Interpolation.CUBIC: Animation.INTERPOLATION_CUBIC,
	_AnimationTrack._Interpolation.LINEAR_ANGLE: Animation.INTERPOLATION_LINEAR_ANGLE,
	_AnimationTrack._Interpolation.CUBIC_ANGLE: Animation.INTERPOLATION_CUBIC_ANGLE,
}
const UPDATES: Dictionary[_AnimationTrack._Update, Animation.UpdateMode] = {
	_AnimationTrack._Update.CONTINUOUS: Animation.UPDATE_CONTINUOUS,
	_AnimationTrack._Update.DISCRETE: Animation.UPDATE_DISCRETE,
	_AnimationTrack._Update.CAPTURE: Animation.UPDATE_CAPTURE,
}
const LOOPS: Dictionary[_AnimationSpec._Loop, Animation.LoopMode] = {
	_AnimationSpec._Loop.NONE: Animation.LOOP_NONE,
	_AnimationSpec._Loop.LINEAR: Animation.LOOP_LINEAR,
	_AnimationSpec._Loop.PINGPONG: Animation.LOOP_PINGPONG,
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
