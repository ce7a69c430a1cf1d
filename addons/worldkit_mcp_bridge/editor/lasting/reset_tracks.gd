@tool
extends RefCounted
## The tracks that some mixers apply when the scene is saved, each as a node and a property path.

const TrackForm := preload("../../shared/animation/track_form.gd")

const RESET := &"RESET"
## Type of track → the property that it sets on a node, and on a bone.
const POSES: Dictionary[Animation.TrackType, Array] = {
	Animation.TYPE_POSITION_3D: ["position", "position"],
	Animation.TYPE_ROTATION_3D: ["quaternion", "rotation"],
	Animation.TYPE_SCALE_3D: ["scale", "scale"],
}

var by_node: Dictionary[Node, Array] = {}
## The tracks that lead into a resource, which any of its users can change.
var in_resources: Array[_Track] = []
var playing_trees: Array[AnimationTree] = []

var _by_animation: Dictionary[Animation, Array] = {}
## For each track that leads nowhere, a test of whether it has got a node.
var _missing_nodes: Array[Callable] = []


class _Track:
	var mixer: AnimationMixer
	var animation: Animation
	var index: int
	var node: Node
	var property: String

	func present_value() -> Variant:
		return node.get_indexed(property)

	func key() -> Variant:
		if _is_bezier():
			return animation.bezier_track_get_key_value(index, _first_key())
		return animation.track_get_key_value(index, _first_key())

	## False if the property is gone, as with a material that was taken away.
	func can_hold(value: Variant) -> bool:
		return value != null or not property.contains(":")

	func set_key(value: Variant) -> void:
		if _is_bezier():
			var number: float = value
			animation.bezier_track_set_key_value(index, _first_key(), number)
		else:
			animation.track_set_key_value(index, _first_key(), value)

	func _is_bezier() -> bool:
		return animation.track_get_type(index) == Animation.TYPE_BEZIER

	func _first_key() -> int:
		return maxi(animation.track_find_key(index, 0), 0)


func _init(mixers: Array) -> void:
	for mixer: AnimationMixer in mixers.filter(is_instance_valid):
		var base := TrackForm.base_of(mixer) if mixer.is_inside_tree() and mixer.active else null
		if base == null:
			continue
		if mixer is AnimationTree and (mixer as AnimationTree).tree_root != null:
			playing_trees.append(mixer)
		if mixer.reset_on_save and mixer.has_animation(RESET):
			var animation := mixer.get_animation(RESET)
			for index in animation.get_track_count():
				if animation.track_is_enabled(index) and animation.track_get_key_count(index) > 0:
					_add(mixer, base, animation, index)


## Whether a track that led nowhere has got a node since.
func has_new_targets() -> bool:
	for has_node: Callable in _missing_nodes:
		if has_node.is_valid() and has_node.call():
			return true
	return false


## The uses of that very track, which mixers share when they have the same library.
func twins_of(track: _Track) -> Array:
	var uses: Array = _by_animation.get(track.animation, [])
	return uses.filter(func(use: _Track) -> bool: return use.index == track.index)


## Whether any animation of the mixer but RESET sets that property.
static func is_animated(mixer: AnimationMixer, node: Node, property: String) -> bool:
	var base := TrackForm.base_of(mixer)
	var wanted := {TrackForm.join(base, node, property): Animation.TYPE_VALUE}
	for type in POSES:
		if property.begins_with(str(POSES[type][1])):
			wanted[TrackForm.join(base, node, "")] = type
	for name in mixer.get_animation_list():
		for path: String in wanted if name != RESET else {}:
			var type: Animation.TrackType = wanted[path]
			if mixer.get_animation(name).find_track(path, type) != -1:
				return true
	return false


func _add(mixer: AnimationMixer, base: Node, animation: Animation, index: int) -> void:
	var path := String(animation.track_get_path(index))
	var names := NodePath("." if path.begins_with(":") else path.get_slice(":", 0))
	var track := _Track.new()
	track.node = base.get_node_or_null(names)
	if track.node == null:
		_missing_nodes.append(base.has_node.bind(names))
		return
	track.property = _property(track.node, animation.track_get_type(index), TrackForm.subpath(path))
	if track.property.is_empty():
		return
	track.mixer = mixer
	track.animation = animation
	track.index = index
	var uses: Array = _by_animation.get_or_add(animation, [])
	uses.append(track)
	var holder: Variant = track.node.get(track.property.get_slice(":", 0))
	if holder is Resource and track.property.contains(":"):
		in_resources.append(track)
	else:
		var own: Array = by_node.get_or_add(track.node, [])
		own.append(track)


# Empty for a track that sets nothing, such as one that calls methods.
static func _property(node: Node, type: Animation.TrackType, subnames: String) -> String:
	if type == Animation.TYPE_BLEND_SHAPE:
		return "blend_shapes/" + subnames
	if not POSES.has(type):
		return subnames if type in [Animation.TYPE_VALUE, Animation.TYPE_BEZIER] else ""
	if subnames.is_empty() or node is not Skeleton3D:
		return POSES[type][0] if node is Node3D else ""
	var bone := (node as Skeleton3D).find_bone(subnames)
	return "" if bone == -1 else "bones/%d/%s" % [bone, POSES[type][1]]
