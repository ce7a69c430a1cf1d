@tool
extends RefCounted
## The checked tracks of one call, in an animation that nothing uses yet.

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


func add_track(given: Dictionary, label: String) -> void:
	var own := _Reply.new()
	var target := _TrackTarget.new(_root, _base, given, own)
	if not own.failed:
		_add(given, target, own)
	for warning in own.warnings:
		_reply.warn(warning)
	if own.failed:
		_reply.fail(own.code, "%s (%s): %s" % [label, given.path, own.message])


func _add(given: Dictionary, target: _TrackTarget, reply: _Reply) -> void:
	var path := TrackForm.join(_base, target.node, target.subnames)
	if target.slot != null and animation.find_track(path, TrackForm.TYPES[target.type]) != -1:
		reply.fail(Codes.INVALID_ARGUMENT, "An earlier track has this path. Join their keys.")
		return
	var track := _start_track(animation, path, given, target)
	animation.track_set_enabled(track, not _flag(given, "disabled"))
	var decoder := KeyDecoder.new(_root, target, reply)
	var keys: Array = given["keys"]
	for index in _in_time_order(keys):
		var key: Dictionary = keys[index]
		var label := "keys[%d]" % index
		var time: float = key.time
		var value: Variant = decoder.value(key.get("value"), label)
		var easing := decoder.easing(key.get("easing"), label)
		if reply.failed:
			return
		var count := animation.track_get_key_count(track)
		animation.track_insert_key(track, time, value, easing)
		last_time = maxf(last_time, time)
		if animation.track_get_key_count(track) == count:
			var text := "%s has the time of an earlier key. Move it, or use a second track."
			reply.fail(Codes.INVALID_ARGUMENT, text % label)
			return
	if target.slot != null:
		var rest: Variant = target.current
		if target.type == "bezier":
			rest = [rest, 0, 0, 0, 0]
		rest_pose.track_insert_key(_start_track(rest_pose, path, given, target), 0, rest)


func _start_track(into: Animation, path: String, given: Dictionary, target: _TrackTarget) -> int:
	var track := into.add_track(TrackForm.TYPES[target.type])
	var interpolation: String = given.get("interpolation", "linear")
	into.track_set_path(track, path)
	into.track_set_interpolation_type(track, TrackForm.INTERPOLATIONS[interpolation])
	into.track_set_interpolation_loop_wrap(track, not _flag(given, "clamp_loop"))
	if target.type == "value":
		var update: String = given.get("update", "auto")
		if update == "auto":
			update = "discrete" if target.slot.type in STEPPED else "continuous"
		into.value_track_set_update_mode(track, TrackForm.UPDATES[update])
	return track


# Godot finds a key's place by walking back from the last one.
static func _in_time_order(keys: Array) -> Array[int]:
	var pairs := range(keys.size()).map(func(index: int) -> Array: return [keys[index].time, index])
	pairs.sort()
	var indices: Array[int] = []
	for pair: Array in pairs:
		indices.append(pair[1])
	return indices


static func _flag(given: Dictionary, name: String) -> bool:
	return given.get(name, false)
