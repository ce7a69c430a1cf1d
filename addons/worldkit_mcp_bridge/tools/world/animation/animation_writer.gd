@tool
extends "../../scene_edit.gd"
## Answers godot_set_animation. An existing animation is emptied and filled again, not replaced, so
## that it keeps its file, its markers and its blend times.

const _AnimationDraft := preload("animation_draft.gd")
const AnimationReader := preload("../../../shared/animation/animation_reader.gd")
const _AnimationSpec := preload("../../../generated/types/animation_spec.gd")
const _AnimationTrack := preload("../../../generated/types/animation_track.gd")
const Limits := preload("../../../generated/limits.gd")
const _SetAnimation := preload("../../../generated/tools/set_animation.gd")
const _SharedFiles := preload("../../../editor/scenes/shared_files.gd")
const TrackForm := preload("../../../shared/animation/track_form.gd")
const Wording := preload("../../../core/wording.gd")

const RESET := "RESET"
## The shortest length that Godot allows, and what its editor gives RESET.
const MIN_LENGTH := 0.001
const LISTED_RESET_PATHS := 24

static var _name_pattern := RegEx.create_from_string(r"^(?:[^/:,\[]+/)?[^/:,\[]+$")

var _player: AnimationPlayer
var _shared_files: _SharedFiles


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
	return result


func _write(spec: _AnimationSpec, extends_reset: bool, result: _SetAnimation._Result) -> void:
	var draft := _draft(spec.tracks)
	if _request.failed or not _check_savable(spec.name, _request):
		return
	if spec.length > 0 and draft.last_time > spec.length + MIN_LENGTH:
		_request.warn("Keys after the length of %s s are never reached." % spec.length)
	draft.animation.length = maxf(spec.length if spec.length > 0 else draft.last_time, MIN_LENGTH)
	draft.animation.loop_mode = TrackForm.LOOPS[spec.loop]
	_store(spec.name, draft.animation)
	if spec.autoplay:
		_set_autoplay(spec.name)
	elif _player.autoplay == spec.name:
		_set_autoplay("")
	var reset_paths := _extend_reset(draft.rest_pose) if extends_reset else []
	result.reset_paths = reset_paths.slice(0, LISTED_RESET_PATHS)
	result.length = AnimationReader.shown_seconds(draft.animation.length)


func _draft(tracks: Array[_AnimationTrack]) -> _AnimationDraft:
	var base := TrackForm.base_of(_player)
	var keys := 0
	for track in tracks:
		keys += track.keys.size()
	if tracks.is_empty():
		_refuse("Give tracks, or remove to delete the animation.")
	elif keys > Limits.ANIMATION_KEYS:
		var text := "That is %d keys, and one call writes at most %d. Use fewer."
		_request.fail(Codes.TOO_LARGE, text % [keys, Limits.ANIMATION_KEYS])
	elif base == null or not (base == _request.root or _request.root.is_ancestor_of(base)):
		_refuse("The root_node of %s leads to no node of this scene. Set it first." % _player.name)
	var draft := _AnimationDraft.new(_request.root, base, _request)
	for index in tracks.size():
		if not _request.failed:
			draft.add_track(tracks[index], "tracks[%d]" % index)
	return draft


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
	_journal.apply(_put.bind(library, name, null), _put.bind(library, name, animation))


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
		_journal.apply(_fill.bind(animation, _content_of(content)), _fill.bind(animation, before))
		return
	var library_name := _library_name(name)
	if not _player.has_animation_library(library_name):
		_journal.apply(
			_player.add_animation_library.bind(library_name, AnimationLibrary.new()),
			_player.remove_animation_library.bind(library_name),
		)
	var library := _player.get_animation_library(library_name)
	content.resource_name = _own_name(name)
	_journal.apply(_put.bind(library, name, content), _put.bind(library, name, null))


# Gives RESET the tracks that it lacks, and returns their paths.
func _extend_reset(rest_pose: Animation) -> Array:
	var reset := Animation.new()
	reset.length = MIN_LENGTH
	if _player.has_animation(RESET):
		_fill(reset, _content_of(_player.get_animation(RESET)))
	var paths := []
	for track in rest_pose.get_track_count():
		var path := rest_pose.track_get_path(track)
		if reset.find_track(path, rest_pose.track_get_type(track)) == -1:
			rest_pose.copy_track(track, reset)
			var node := TrackForm.base_of(_player).get_node(String(path).get_slice(":", 0))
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
	_journal.apply(_player.set_autoplay.bind(name), _player.set_autoplay.bind(_player.autoplay))


static func _library_name(name: String) -> String:
	return name.get_slice("/", 0) if name.contains("/") else ""


static func _own_name(name: String) -> String:
	return name.substr(name.find("/") + 1)


static func _content_of(animation: Animation) -> Dictionary:
	var content := {"length": animation.length, "loop_mode": animation.loop_mode}
	for info in animation.get_property_list():
		var name: String = info.name
		if name == "_compression" or name.begins_with("tracks/"):
			content[name] = animation.get(name)
	return content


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
