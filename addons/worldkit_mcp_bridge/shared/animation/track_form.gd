@tool
extends RefCounted
## What reading and writing an animation share: Godot's constant for each of the schema's choices,
## and the parts of a track's path.

const _AnimationSpec := preload("../../generated/types/animation_spec.gd")
const _AnimationTrack := preload("../../generated/types/animation_track.gd")

## Exponents of [method @GlobalScope.ease].
const EASINGS: Dictionary[String, float] = {
	"linear": 1.0,
	"in": 2.0,
	"out": 0.5,
	"in_out": -2.0,
	"out_in": -0.5,
	"hold": 0.0,
}

static var types := _constants("TYPE_", _AnimationTrack.TYPE_WORDS)
static var interpolations := _constants("INTERPOLATION_", _AnimationTrack.INTERPOLATION_WORDS)
static var updates := _constants("UPDATE_", _AnimationTrack.UPDATE_WORDS)
static var loops := _constants("LOOP_", _AnimationSpec.LOOP_WORDS)


## The node that the stored paths of [param mixer] start at, or null.
static func base_of(mixer: AnimationMixer) -> Node:
	return mixer.get_node_or_null(mixer.root_node)


## What follows the node in a track's path, without its first colon.
static func subpath(path: String) -> String:
	return path.substr(path.find(":") + 1) if path.contains(":") else ""


static func join(from: Node, node: Node, subnames: String) -> String:
	return String(from.get_path_to(node)) + (":" + subnames if subnames else "")


# Choice → the constant of Animation that has its name, such as TYPE_BEZIER for "bezier".
static func _constants(prefix: String, words: Array[String]) -> Dictionary[int, int]:
	var found: Dictionary[int, int] = {}
	for choice in words.size():
		var name := prefix + words[choice].to_upper()
		if ClassDB.class_has_integer_constant("Animation", name):
			found[choice] = ClassDB.class_get_integer_constant("Animation", name)
	return found
