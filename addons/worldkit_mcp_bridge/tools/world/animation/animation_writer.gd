@tool
extends "../../scene_edit.gd"
## Answers godot_set_animation. The tracks go into a draft first, so that a failure half-way changes
## nothing. An existing animation is then emptied and filled again, not replaced, so that it keeps
## its file, its markers and its blend times.

const _AnimationKey := preload("../../../generated/types/animation_key.gd")
const AnimationReader := preload("../../../shared/animation/animation_reader.gd")
const _AnimationSpec := preload("../../../generated/types/animation_spec.gd")
const AnimationState := preload("../../../editor/undo/animation_state.gd")
const _AnimationTrack := preload("../../../generated/types/animation_track.gd")
const Equality := preload("../../../shared/values/equality.gd")
const Limits := preload("../../../generated/limits.gd")
const _Outlook := preload("../../../core/outlook.gd")
const _SetAnimation := preload("../../../generated/tools/set_animation.gd")
const _SharedFiles := preload("../../../editor/scenes/shared_files.gd")
const _SizeCheck := preload("../../../shared/sizes/size_check.gd")
const TrackForm := preload("../../../shared/animation/track_form.gd")
const _TrackTarget := preload("track_target.gd")
const Wording := preload("../../../core/wording.gd")

const RESET := "RESET"
## The shortest length that Godot allows, and what its editor gives RESET.
const MIN_LENGTH := 0.001
const LISTED_RESET_PATHS := 24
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

static var _name_pattern := RegEx.create_from_string(r"^(?:[^/:,\[]+/)?[^/:,\[]+$")

var _player: AnimationPlayer
var _shared_files: _SharedFiles
## The node that stored paths start at.
var _base: Node
var _draft := Animation.new()
## The draft's tracks, each with the present value as its only key.
var _rest_pose := Animation.new()
var _last_time := 0.0


func answer(args: _SetAnimation._Args, shared_files: _SharedFiles) -> _SetAnimation._Result:
	_shared_files = shared_files
	_player = _editable(args.node_path, ["AnimationPlayer"])
	if _player == null:
		return null
	var name := args.animation_spec.name
	var result := _SetAnimation._Result.new(args.node_path, name)
	if _name_pattern.search(name) == null:
		var text := '%s is no animation name. Give "name" or "library/name", without : , or [.'
		_refuse(text % Wording.quoted(name))
	elif args.remove:
		_remove(name)
		_request.say("Removed the animation %s." % name)
	else:
		_write(args.animation_spec, name != RESET and not args.skip_reset, result)
		_request.say("Set the animation %s." % name)
	_request.write_guard.forget_animations()
	return result


func _write(spec: _AnimationSpec, extends_reset: bool, result: _SetAnimation._Result) -> void:
	_add_tracks(spec.tracks)
	if not _request.failed:
		_SizeCheck.new(_request).plan_animation(_base, _draft)
	if _request.failed or not _check_savable(spec.name, _request):
		return
	if spec.length > 0 and _last_time > spec.length + MIN_LENGTH:
		_request.warn("Keys after the length of %s s are never reached." % spec.length)
	_draft.length = maxf(spec.length if spec.length > 0 else _last_time, MIN_LENGTH)
	_draft.loop_mode = TrackForm.loops[spec.loop] as Animation.LoopMode
	if spec.step > 0:
		_draft.step = spec.step
	elif _player.has_animation(spec.name):
		_draft.step = _player.get_animation(spec.name).step
	_store(spec.name, _draft)
	if spec.autoplay:
		_set_autoplay(spec.name)
	elif _player.autoplay == spec.name:
		_set_autoplay("")
	var reset_paths := _extend_reset() if extends_reset else []
	result.reset_paths = reset_paths.slice(0, LISTED_RESET_PATHS)
	if reset_paths.size() > LISTED_RESET_PATHS:
		_request.warn("RESET got %d tracks; only the first are listed." % reset_paths.size())
	result.length = AnimationReader.shown_seconds(_draft.length)


func _add_tracks(tracks: Array[_AnimationTrack]) -> void:
	_base = TrackForm.base_of(_player)
	var keys := 0
	for track in tracks:
		keys += track.keys.size()
	if tracks.is_empty():
		_refuse("Give tracks, or remove to delete the animation.")
	elif keys > Limits.ANIMATION_KEYS:
		var text := "That is %d keys, and one call writes at most %d. Use fewer."
		_request.fail(Codes.TOO_LARGE, text % [keys, Limits.ANIMATION_KEYS])
	elif _base == null or not (_base == _request.root or _request.root.is_ancestor_of(_base)):
		_refuse("The root_node of %s leads to no node of this scene. Set it first." % _player.name)
	for index in tracks.size():
		if _request.failed:
			return
		# A reply of its own, so that a failure can be prefixed with the track that it is about.
		var own := _Reply.new()
		_add_track(tracks[index], own)
		for warning in own.warnings:
			_request.warn(warning)
		if own.failed:
			var parts := [index, tracks[index].path, own.message]
			_request.fail(own.code, "tracks[%d] (%s): %s" % parts)


func _add_track(given: _AnimationTrack, reply: _Reply) -> void:
	var target := _TrackTarget.new(_request.root, _base, given, reply)
	if reply.failed:
		return
	var path := TrackForm.join(_base, target.node, target.subnames)
	if target.slot != null and _draft.find_track(path, TrackForm.types[given.type]) != -1:
		reply.fail(Codes.INVALID_ARGUMENT, "An earlier track has this path. Join their keys.")
		return
	var track := _new_track(_draft, path, given, target)
	_draft.track_set_enabled(track, not given.disabled)
	for index in _in_time_order(given.keys):
		var key := given.keys[index]
		var label := "keys[%d]" % index
		var value: Variant = target.key_value(key.value, label)
		var easing := target.key_easing(key.easing, label)
		if reply.failed:
			return
		var count := _draft.track_get_key_count(track)
		_draft.track_insert_key(track, key.time, value, easing)
		_last_time = maxf(_last_time, key.time)
		if _draft.track_get_key_count(track) == count:
			var text := "%s has the time of an earlier key. Move it, or use a second track."
			reply.fail(Codes.INVALID_ARGUMENT, text % label)
			return
	if target.slot != null:
		var rest: Variant = target.current
		if given.type == _AnimationTrack._Type.BEZIER:
			rest = [rest, 0, 0, 0, 0]
		_rest_pose.track_insert_key(_new_track(_rest_pose, path, given, target), 0, rest)


func _new_track(into: Animation, path: String, given: _AnimationTrack, target: _TrackTarget) -> int:
	var track := into.add_track(TrackForm.types[given.type])
	into.track_set_path(track, path)
	into.track_set_interpolation_type(track, TrackForm.interpolations[given.interpolation])
	into.track_set_interpolation_loop_wrap(track, not given.clamp_loop)
	if given.type == _AnimationTrack._Type.VALUE:
		var is_stepped := target.slot.type in STEPPED
		var automatic := Animation.UPDATE_DISCRETE if is_stepped else Animation.UPDATE_CONTINUOUS
		var update: Animation.UpdateMode = TrackForm.updates.get(given.update, automatic)
		into.value_track_set_update_mode(track, update)
	return track


func _remove(name: String) -> void:
	if not AnimationReader.check_exists(_player, name, _request):
		return
	var library := _player.get_animation_library(_library_name(name))
	if not _shared_files.check_edit(_request.root, library, _journal, _request):
		return
	if _player.autoplay == name:
		_set_autoplay("")
	# The player drops the blend times of a removed animation, and an undo must bring them back.
	var restore_blend_times := _player.set.bind("blend_times", _player.get("blend_times"))
	_journal.record(restore_blend_times, restore_blend_times)
	var animation := _player.get_animation(name)
	var blend_times := {"blend_times": _player.get("blend_times")}
	_journal.apply(_put.bind(library, name, null), _put.bind(library, name, animation))
	if blend_times.blend_times != _player.get("blend_times"):
		_journal.notes.values(_player, blend_times, {"blend_times": _player.get("blend_times")})
	AnimationState.note(_journal.notes, _player, name, AnimationState.of(animation), animation)
	_guard(name, _content_of(animation))


# Whether saving the scene would keep a change to this animation.
func _check_savable(name: String, reply: _Reply) -> bool:
	var changed: Resource = null
	if _player.has_animation(name):
		changed = _player.get_animation(name)
	elif _player.has_animation_library(_library_name(name)):
		changed = _player.get_animation_library(_library_name(name))
	return changed == null or _shared_files.check_edit(_request.root, changed, _journal, reply)


func _store(name: String, content: Animation) -> void:
	if _player.has_animation(name):
		var animation := _player.get_animation(name)
		var before := _content_of(animation)
		var state := AnimationState.of(animation)
		_journal.apply(_fill.bind(animation, _content_of(content)), _fill.bind(animation, before))
		AnimationState.note(_journal.notes, _player, name, state, animation)
		_guard(name, before)
		return
	var library_name := _library_name(name)
	var makes_library := not _player.has_animation_library(library_name)
	if makes_library:
		_journal.apply(
			_player.add_animation_library.bind(library_name, AnimationLibrary.new()),
			_player.remove_animation_library.bind(library_name),
		)
	var library := _player.get_animation_library(library_name)
	content.resource_name = _own_name(name)
	_journal.apply(_put.bind(library, name, content), _put.bind(library, name, null))
	var change := AnimationState.note(_journal.notes, _player, name, {}, content)
	change.details.makes_library = makes_library
	_guard(name, {})


# An animation that is stored in a file can be changed through any scene that uses it.
func _guard(name: String, before: Dictionary) -> void:
	var library := _player.get_animation_library(_library_name(name))
	var after := _content_in(library, name)
	for holder: Resource in [library, _player.get_animation(name)] if after else [library]:
		var file := holder.resource_path.get_slice("::", 0)
		if file and file != _request.root.scene_file_path:
			_journal.guard(_foresee.bind(library, name, file, [before, after]))


# Gives RESET the tracks that it lacks, and returns their paths.
func _extend_reset() -> Array:
	var reset := Animation.new()
	reset.length = MIN_LENGTH
	if _player.has_animation(RESET):
		_fill(reset, _content_of(_player.get_animation(RESET)))
	var paths := []
	for track in _rest_pose.get_track_count():
		var path := _rest_pose.track_get_path(track)
		if reset.find_track(path, _rest_pose.track_get_type(track)) == -1:
			_rest_pose.copy_track(track, reset)
			var node := _base.get_node(String(path).get_slice(":", 0))
			paths.append(TrackForm.join(_request.root, node, TrackForm.subpath(path)))
	if paths.is_empty():
		return []
	var own := _Reply.new()
	if not _check_savable(RESET, own):
		_request.warn("RESET was left alone. " + own.message)
		return []
	for warning in own.warnings:
		_request.warn(warning)
	_store(RESET, reset)
	return paths


func _set_autoplay(name: String) -> void:
	_journal.notes.values(_player, {"autoplay": _player.autoplay}, {"autoplay": name})
	_journal.apply(_player.set_autoplay.bind(name), _player.set_autoplay.bind(_player.autoplay))


# The keys' indices. Godot finds a new key's place by walking back from the last one, so adding
# them in any other order is slow.
static func _in_time_order(keys: Array[_AnimationKey]) -> PackedInt64Array:
	var pairs := range(keys.size()).map(func(index: int) -> Array: return [keys[index].time, index])
	pairs.sort()
	return pairs.map(func(pair: Array) -> int: return pair[1])


static func _library_name(name: String) -> String:
	return name.get_slice("/", 0) if name.contains("/") else ""


static func _own_name(name: String) -> String:
	return name.substr(name.find("/") + 1)


static func _content_of(animation: Animation) -> Dictionary:
	var content := {"length": animation.length, "loop_mode": animation.loop_mode}
	content.step = animation.step
	for info in animation.get_property_list():
		var name: String = info.name
		if name == "_compression" or name.begins_with("tracks/"):
			content[name] = animation.get(name)
	return content


static func _content_in(library: AnimationLibrary, name: String) -> Dictionary:
	var own := _own_name(name)
	return _content_of(library.get_animation(own)) if library.has_animation(own) else {}


static func _foresee(
	outlook: _Outlook, library: AnimationLibrary, name: String, file: String, known: Array
) -> void:
	var is_as_left := known.any(Equality.same_saved.bind(_content_in(library, name)))
	outlook.replace_value("The animation %s in %s" % [name, file], is_as_left)


static func _fill(animation: Animation, content: Dictionary) -> void:
	animation.clear()
	for name: String in content:
		animation.set(name, content[name])
	animation.emit_changed()


static func _put(library: AnimationLibrary, name: String, animation: Animation) -> void:
	if animation == null:
		library.remove_animation(_own_name(name))
	else:
		library.add_animation(_own_name(name), animation)
	# Only a library that is marked is written to its own file along with the scene.
	EditorInterface.set_object_edited(library, true)
