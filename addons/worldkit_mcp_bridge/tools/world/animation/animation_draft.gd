@tool
extends RefCounted
## Builds the tracks of one call in a new animation that nothing uses yet, so that a failure
## half-way leaves the scene as it was.

const _AnimationKey := preload("../../../generated/types/animation_key.gd")
const _AnimationTrack := preload("../../../generated/types/animation_track.gd")
const Codes := preload("../../../generated/codes.gd")
const KeyDecoder := preload("key_decoder.gd")
const _Reply := preload("../../../core/reply.gd")
const TrackForm := preload("../../../shared/animation/track_form.gd")
const _TrackTarget := preload("track_target.gd")

## Values that cannot be blended, or, like a sprite's frame, are not meant to be.
const STEPPED: Array[int] = [
	TYPE_BOOL,
	TYPE_INT,
	TYPE_VECTOR2I,
	TYPE_STRING,
	TYPE_STRING_NAME,
	TYPE_NODE_PATH,
	TYPE_OBJECT,
	TYPE_DICTIONARY,
]

var animation := Animation.new()
## The same tracks, each with the present value as its only key.
var rest_pose := Animation.new()
var last_time := 0.0

var _root: Node
var _base: Node
var _reply: _Reply


## [param base] is the node that stored paths start at.
func _init(root: Node, base: Node, reply: _Reply) -> void:
	_root = root
	_base = base
	_reply = reply


func add_track(given: _AnimationTrack, label: String) -> void:
	# A reply of its own, so that a failure can be prefixed with the track that it is about.
	var own := _Reply.new()
	var target := _TrackTarget.new(_root, _base, given, own)
	if not own.failed:
		_add(given, target, own)
	for warning in own.warnings:
		_reply.warn(warning)
	if own.failed:
		_reply.fail(own.code, "%s (%s): %s" % [label, given.path, own.message])


func _add(given: _AnimationTrack, target: _TrackTarget, reply: _Reply) -> void:
	var path := TrackForm.join(_base, target.node, target.subnames)
	if target.slot != null and animation.find_track(path, TrackForm.TYPES[given.type]) != -1:
		reply.fail(Codes.INVALID_ARGUMENT, "An earlier track has this path. Join their keys.")
		return
	var track := _new_track(animation, path, given, target)
	animation.track_set_enabled(track, not given.disabled)
	var decoder := KeyDecoder.new(_root, target, reply)
	for index in _in_time_order(given.keys):
		var key := given.keys[index]
		var label := "keys[%d]" % index
		var value: Variant = decoder.value(key.value, label)
		var easing := decoder.easing(key.easing, label)
		if reply.failed:
			return
		var count := animation.track_get_key_count(track)
		animation.track_insert_key(track, key.time, value, easing)
		last_time = maxf(last_time, key.time)
		if animation.track_get_key_count(track) == count:
			var text := "%s has the time of an earlier key. Move it, or use a second track."
			reply.fail(Codes.INVALID_ARGUMENT, text % label)
			return
	if target.slot != null:
		var rest: Variant = target.current
		if given.type == _AnimationTrack._Type.BEZIER:
			rest = [rest, 0, 0, 0, 0]
		rest_pose.track_insert_key(_new_track(rest_pose, path, given, target), 0, rest)


func _new_track(into: Animation, path: String, given: _AnimationTrack, target: _TrackTarget) -> int:
	var track := into.add_track(TrackForm.TYPES[given.type])
	into.track_set_path(track, path)
	into.track_set_interpolation_type(track, TrackForm.INTERPOLATIONS[given.interpolation])
	into.track_set_interpolation_loop_wrap(track, not given.clamp_loop)
	if given.type == _AnimationTrack._Type.VALUE:
		var is_stepped := target.slot.type in STEPPED
		var automatic := Animation.UPDATE_DISCRETE if is_stepped else Animation.UPDATE_CONTINUOUS
		var update: Animation.UpdateMode = TrackForm.UPDATES.get(given.update, automatic)
		into.value_track_set_update_mode(track, update)
	return track


# The keys' indices. Godot finds a new key's place by walking back from the last one, so adding
# them in any other order is slow.
static func _in_time_order(keys: Array[_AnimationKey]) -> PackedInt64Array:
	var pairs := range(keys.size()).map(func(index: int) -> Array: return [keys[index].time, index])
	pairs.sort()
	return pairs.map(func(pair: Array) -> int: return pair[1])
