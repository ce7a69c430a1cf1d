@tool
extends RefCounted
## Reads animations for godot_get_node, in the form that godot_set_animation takes.

const _AnimationKey := preload("../../generated/types/animation_key.gd")
const _AnimationSpec := preload("../../generated/types/animation_spec.gd")
const _AnimationSummary := preload("../../generated/types/animation_summary.gd")
const _AnimationTrack := preload("../../generated/types/animation_track.gd")
const Codes := preload("../../generated/codes.gd")
const _Encoder := preload("../values/encoder.gd")
const _GetNode := preload("../../generated/tools/get_node.gd")
const _Page := preload("../../core/page.gd")
const _PropertyRef := preload("../values/property_ref.gd")
const _Reply := preload("../../core/reply.gd")
const _Slot := preload("../values/slot.gd")
const TrackForm := preload("track_form.gd")
const Wording := preload("../../core/wording.gd")

# These keep a reply within its size, and quick enough to make in one frame.
const OVERVIEW_COUNT := 100
const OVERVIEW_BYTES := 6000
const KEYS_COUNT := 300
const KEYS_BYTES := 20_000

var _root: Node
var _base: Node
var _animation: Animation
var _encoder: _Encoder
var _reply: _Reply


func _init(root: Node, mixer: AnimationMixer, name: String, reply: _Reply) -> void:
	_root = root
	_base = TrackForm.base_of(mixer)
	_animation = mixer.get_animation(name)
	_encoder = _Encoder.new(root)
	_reply = reply


static func summaries(mixer: AnimationMixer, reply: _Reply) -> Array[_AnimationSummary]:
	var found: Array[_AnimationSummary] = []
	var page := _Page.new(OVERVIEW_COUNT, OVERVIEW_BYTES).into(found)
	var names := mixer.get_animation_list()
	for name in names:
		var animation := mixer.get_animation(name)
		var length := shown_seconds(animation.length)
		if not page.add(_AnimationSummary.new(name, length, animation.get_track_count())):
			reply.warn("Only %d of %d animations are listed." % [found.size(), names.size()])
			break
	return found


## With the digits that a saved scene has: 0.1, not 0.10000000149.
static func shown_seconds(seconds: float) -> float:
	return type_convert(_Encoder.new(null).encode(seconds), TYPE_FLOAT)


## Keys are counted through all tracks, and those before [param first_key] are left out.
static func read(
	root: Node, node: Node, name: String, first_key: int, reply: _Reply
) -> _GetNode._Animation:
	var mixer := node as AnimationMixer
	if mixer == null:
		var text := "A %s has no animations. Leave out animation, or name an AnimationPlayer."
		reply.fail(Codes.INVALID_ARGUMENT, text % node.get_class())
	if mixer == null or not check_exists(mixer, name, reply):
		return null
	var spec := _AnimationSpec.new(name)
	if mixer is AnimationPlayer and (mixer as AnimationPlayer).autoplay == name:
		spec.autoplay = true
	return new(root, mixer, name, reply)._describe(spec, first_key)


static func check_exists(mixer: AnimationMixer, name: String, reply: _Reply) -> bool:
	if not mixer.has_animation(name):
		var known := mixer.get_animation_list()
		var parts := [mixer.name, Wording.quoted(name), Wording.listed(known) if known else "none"]
		reply.fail(Codes.INVALID_ARGUMENT, "%s has no animation %s. It has %s." % parts)
	return not reply.failed


func _describe(spec: _AnimationSpec, first_key: int) -> _GetNode._Animation:
	spec.length = shown_seconds(_animation.length)
	if not is_equal_approx(_animation.step, Animation.new().step):
		spec.step = shown_seconds(_animation.step)
	spec.loop = TrackForm.loops.find_key(_animation.loop_mode)
	spec.tracks = []
	var result := _GetNode._Animation.new(spec)
	var page := _Page.new(KEYS_COUNT, KEYS_BYTES)
	var earlier_keys := 0
	for track in _animation.get_track_count():
		var count := _animation.track_get_key_count(track)
		var first := maxi(first_key - earlier_keys, 0)
		if first == 0 or first < count:
			var unread := _add_track(spec.tracks, track, first, page)
			if unread >= 0:
				result.next_key = earlier_keys + unread
				_reply.warn("The animation goes on. Give next_key as first_key for the rest.")
				break
		earlier_keys += count
	return result


# The index of the first key that did not fit, or -1.
func _add_track(tracks: Array[_AnimationTrack], track: int, first: int, page: _Page) -> int:
	var target := _target(track)
	var row := _track_row(track, target)
	if not page.add(row):
		return first
	tracks.append(row)
	var slot: _Slot = null
	if target != null and row.type == _AnimationTrack._Type.VALUE:
		slot = _PropertyRef.new(target, TrackForm.subpath(row.path), _Reply.new()).slot
	for index in range(first, _animation.track_get_key_count(track)):
		var key := _key_row(track, index, slot)
		if not page.add(key):
			return index
		row.keys.append(key)
	return -1


# Null if the track leads to no node of the scene.
func _target(track: int) -> Node:
	var names := String(_animation.track_get_path(track)).get_slice(":", 0)
	if _base == null or names.is_empty():
		return _base
	var node := _base.get_node_or_null(names)
	return node if node == _root or (node != null and _root.is_ancestor_of(node)) else null


func _track_row(track: int, target: Node) -> _AnimationTrack:
	var path := String(_animation.track_get_path(track))
	if target != null:
		path = TrackForm.join(_root, target, TrackForm.subpath(path))
	else:
		_reply.warn("The track %s leads to no node, and is shown as it is stored." % path)
	var row := _AnimationTrack.new(path, [])
	row.type = TrackForm.types.find_key(_animation.track_get_type(track))
	var interpolation := _animation.track_get_interpolation_type(track)
	if interpolation != Animation.INTERPOLATION_LINEAR:
		row.interpolation = TrackForm.interpolations.find_key(interpolation)
	if row.type == _AnimationTrack._Type.VALUE:
		row.update = TrackForm.updates.find_key(_animation.value_track_get_update_mode(track))
	if not _animation.track_get_interpolation_loop_wrap(track):
		row.clamp_loop = true
	if not _animation.track_is_enabled(track):
		row.disabled = true
	return row


func _key_row(track: int, index: int, slot: _Slot) -> _AnimationKey:
	var time := shown_seconds(_animation.track_get_key_time(track, index))
	var row := _AnimationKey.new(time, _key_value(track, index, slot))
	var easing := _animation.track_get_key_transition(track, index)
	if easing != 1.0:
		var name: Variant = TrackForm.EASINGS.find_key(easing)
		row.easing = _encoder.encode(easing) if name == null else name
	return row


func _key_value(track: int, index: int, slot: _Slot) -> Variant:
	match _animation.track_get_type(track):
		Animation.TYPE_METHOD:
			var args := _animation.method_track_get_params(track, index).map(_encoder.encode)
			return {"method": String(_animation.method_track_get_name(track, index)), "args": args}
		Animation.TYPE_BEZIER:
			return {
				"value": _encoder.encode(_animation.bezier_track_get_key_value(track, index)),
				"in_handle": var_to_str(_animation.bezier_track_get_key_in_handle(track, index)),
				"out_handle": var_to_str(_animation.bezier_track_get_key_out_handle(track, index)),
			}
		Animation.TYPE_AUDIO:
			return _audio_value(track, index)
		Animation.TYPE_ANIMATION:
			return String(_animation.animation_track_get_key_animation(track, index))
	return _encoded(_animation.track_get_key_value(track, index), slot)


func _audio_value(track: int, index: int) -> Variant:
	var slot := _Slot.new(_Slot.info_of_name("AudioStream"))
	var stream: Variant = _encoded(_animation.audio_track_get_key_stream(track, index), slot)
	var start := _animation.audio_track_get_key_start_offset(track, index)
	var end := _animation.audio_track_get_key_end_offset(track, index)
	if start == 0 and end == 0:
		return stream
	var offsets := {"start_offset": _encoder.encode(start), "end_offset": _encoder.encode(end)}
	return {"stream": stream}.merged(offsets)


# A key without a value would be refused, so null has its explicit spelling.
func _encoded(value: Variant, slot: _Slot) -> Variant:
	var encoded: Variant = _encoder.encode(value, slot)
	return "null" if encoded == null else encoded
