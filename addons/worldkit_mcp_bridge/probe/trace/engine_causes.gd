extends RefCounted
## What the engine itself has that changes a property: animations, physics and the like.

const Equality := preload("../../shared/values/equality.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _Traced := preload("traced_property.gd")

## The parts of a node's place, each of which `transform` has too.
const PLACEMENT: Array[String] = [
	"position", "rotation", "scale", "skew", "quaternion", "basis", "transform"
]
const TRANSFORM_TRACKS: Dictionary[Animation.TrackType, String] = {
	Animation.TYPE_POSITION_3D: "position",
	Animation.TYPE_ROTATION_3D: "rotation",
	Animation.TYPE_SCALE_3D: "scale",
}
const FOLLOWERS: Array[String] = ["PathFollow2D", "PathFollow3D", "BoneAttachment3D", "Parallax2D"]
const MOVED_BY_PHYSICS: Array[String] = [
	"RigidBody2D",
	"RigidBody3D",
	"PhysicalBone3D",
	"VehicleWheel3D",
]

## The instance ids of the RemoteTransform nodes.
var _remotes: Dictionary[int, bool] = {}
## By a player's instance id. It may have gone on to the next by the time it reports.
var _last_played: Dictionary[int, StringName] = {}


class _Track:
	var description: String
	## The property has the value that the track gives it now.
	var has_its_value := false


func note(node: Node) -> void:
	if node is RemoteTransform2D or node is RemoteTransform3D:
		_remotes[node.get_instance_id()] = true


## Call after the tracks of a mixer have been asked for.
func note_played(mixer: AnimationMixer) -> void:
	if mixer is AnimationPlayer:
		_last_played[mixer.get_instance_id()] = (mixer as AnimationPlayer).assigned_animation


## The track with which [param mixer] has just set the property; null if it has none.
func track_of(mixer: AnimationMixer, traced: _Traced) -> _Track:
	var player := mixer as AnimationPlayer
	var names := Array(mixer.get_animation_list())
	if player != null:
		names = [player.assigned_animation, _last_played.get(mixer.get_instance_id(), &"")]
	for name: StringName in names.filter(mixer.has_animation):
		var animation := mixer.get_animation(name)
		for index in animation.get_track_count():
			if not _is_track_of(mixer, animation, index, traced):
				continue
			var track := _Track.new()
			var path := animation.track_get_path(index)
			var source := 'animation "%s"' % name if player != null else "an animation"
			track.description = "%s of %s, track %s" % [source, _path(mixer), path]
			if player != null:
				var has_ended := not player.is_playing() or name != player.assigned_animation
				var time := animation.length if has_ended else player.current_animation_position
				track.has_its_value = _has_value(player, animation, index, time)
			return track
	return null


## Empty unless the step of the physics server moves the node.
static func physics(traced: _Traced) -> String:
	var node := traced.node if traced.is_of_engine else null
	while node != null and not MOVED_BY_PHYSICS.any(node.is_class):
		node = node.get_parent() if traced.name.begins_with("global_") else null
	return (
		"" if node == null else "physics, which moves the %s %s" % [node.get_class(), _path(node)]
	)


## Such a body goes back at once from where it is put, and physics takes it there a frame later.
static func is_moved_late(traced: _Traced) -> bool:
	var is_body := traced.node is AnimatableBody2D or traced.node is AnimatableBody3D
	return is_body and traced.node.get(&"sync_to_physics") and _stem(traced.name) in PLACEMENT


## What else may change the property between the game's functions; empty if nothing is known to.
func other(traced: _Traced) -> String:
	var found := ""
	var node := traced.node if traced.is_of_engine else null
	while node != null and node is not Viewport and found.is_empty():
		found = _mover(node) if _stem(traced.name) in PLACEMENT or traced.name == "size" else ""
		if found.is_empty() and _is_processing(node):
			found = "the %s %s itself" % [node.get_class(), _path(node)]
		node = node.get_parent() if traced.name.begins_with("global_") else null
	return found if found else traced.wired


func _mover(node: Node) -> String:
	var parent := node.get_parent()
	for id in _remotes:
		var remote := instance_from_id(id) as Node
		if remote != null and remote.is_inside_tree():
			if remote.get_node_or_null(str(remote.get(&"remote_path"))) == node:
				return "the %s %s" % [remote.get_class(), _path(remote)]
	if node is Control and parent is Container:
		return "the layout of the container %s" % _path(parent)
	if node is Control:
		return "its anchors or its minimum size"
	if parent is SpringArm3D or parent is ParallaxBackground:
		return "the %s %s" % [parent.get_class(), _path(parent)]
	if FOLLOWERS.any(node.is_class):
		return "what the %s follows" % node.get_class()
	return ""


static func _is_processing(node: Node) -> bool:
	return node.is_processing_internal() or node.is_physics_processing_internal()


static func _path(node: Node) -> String:
	return NodeLookup.path_of(GameNodes.root(), node)


static func _stem(name: String) -> String:
	return name.trim_prefix("global_").trim_suffix("_degrees").replace("quaternion", "rotation")


static func _target(mixer: AnimationMixer, path: NodePath) -> Node:
	var root := mixer.get_node_or_null(mixer.root_node)
	return null if root == null else root.get_node_or_null(str(path).get_slice(":", 0))


static func _is_track_of(
	mixer: AnimationMixer, animation: Animation, index: int, traced: _Traced
) -> bool:
	var path := animation.track_get_path(index)
	var type := animation.track_get_type(index)
	var written := String(path.get_concatenated_subnames()) if path.get_subname_count() else ""
	if TRANSFORM_TRACKS.has(type) and written.is_empty():
		written = TRANSFORM_TRACKS[type]
	elif type not in [Animation.TYPE_VALUE, Animation.TYPE_BEZIER]:
		return false
	var target := _target(mixer, path)
	if target == null or not animation.track_is_enabled(index):
		return false
	var left := _stem(written) + ":"
	var right := _stem(traced.property) + ":"
	var stems := [left.get_slice(":", 0), right.get_slice(":", 0)]
	var is_placement := stems.all(PLACEMENT.has)
	if target != traced.node:
		var is_global := is_placement and traced.name.begins_with("global_")
		return is_global and target.is_ancestor_of(traced.node)
	return left.begins_with(right) or right.begins_with(left) or (
		is_placement and "transform" in stems
	)


static func _has_value(
	player: AnimationPlayer, animation: Animation, index: int, time: float
) -> bool:
	var path := animation.track_get_path(index)
	var target := _target(player, path)
	var now: Variant = target.get_indexed(str(path).substr(str(path).find(":")))
	match animation.track_get_type(index):
		Animation.TYPE_VALUE:
			return Equality.close(animation.value_track_interpolate(index, time), now)
		Animation.TYPE_BEZIER:
			return Equality.close(animation.bezier_track_interpolate(index, time), now)
	# A transform track writes in every frame.
	return true
