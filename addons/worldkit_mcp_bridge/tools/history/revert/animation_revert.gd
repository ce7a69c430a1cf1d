@tool
extends RefCounted
## Takes back the change of one animation, track by track, so that later work on others stays.

const AnimationState := preload("../../../editor/undo/animation_state.gd")
const _Change := preload("../../../core/change.gd")
const _Frozen := preload("../../../core/frozen.gd")
const _Journal := preload("../../../core/journal.gd")
const LoadedResources := preload("../../../editor/files/loaded_resources.gd")
const _RevertJob := preload("revert_job.gd")
const _Thaw := preload("thaw.gd")
const Wording := preload("../../../core/wording.gd")

const RESET := "RESET"

var _job: _RevertJob
var _change: _Change
var _player: AnimationPlayer
var _journal: _Journal
var _library_name: String
var _own_name: String


func _init(job: _RevertJob, player: AnimationPlayer) -> void:
	_job = job
	_change = job.step.change
	_player = player
	_journal = job.request.journal
	_library_name = _change.name.get_slice("/", 0) if _change.name.contains("/") else ""
	_own_name = _change.name.substr(_change.name.find("/") + 1)


## [param prepare] is given each resource before it is changed, and returns whether that may be.
func run(root: Node, prepare: Callable) -> void:
	var name := _change.name
	var thaw := _Thaw.new(_job, root)
	thaw.base = _change.node.path_join(_player.root_node).simplify_path()
	thaw.base = thaw.base if thaw.base else "."
	var before := AnimationState.by_track(thaw.all(_change.before))
	if not thaw.check():
		return
	var after := AnimationState.by_track(thaw.all(_change.after))
	var animation := _player.get_animation(name) if _player.has_animation(name) else null
	var state := AnimationState.of(animation)
	var now := AnimationState.by_track(state)
	var merged := _merged(before, after, now)
	if _job.is_stopped() or LoadedResources.is_alike(merged, now):
		return
	if not _player.has_animation_library(_library_name):
		var add := _player.add_animation_library.bind(_library_name, AnimationLibrary.new())
		_journal.apply(add, _player.remove_animation_library.bind(_library_name))
	var library := _player.get_animation_library(_library_name)
	var changed: Resource = library
	if animation != null and merged:
		changed = animation
	if not prepare.call(changed):
		return
	if merged.is_empty():
		_remove(library, animation)
	elif animation == null:
		animation = _make(merged, thaw)
		var remove := library.remove_animation.bind(_own_name)
		_journal.apply(library.add_animation.bind(_own_name, animation), remove)
	else:
		var fill := AnimationState.fill.bind(animation, AnimationState.from_tracks(merged))
		_journal.apply(fill, AnimationState.fill.bind(animation, state))
	AnimationState.note(_journal.notes, _player, name, state, animation)


# Empty for no animation.
func _merged(before: Dictionary, after: Dictionary, now: Dictionary) -> Dictionary:
	var merged := {}
	var clashes := PackedStringArray()
	for key: String in before.merged(now).merged(after):
		var side := before
		if LoadedResources.is_alike(before.get(key), after.get(key)):
			side = now
		elif not [before, after].any(_has_value.bind(key, now.get(key))):
			clashes.append(key)
		if side.has(key):
			merged[key] = side[key]
	var later := merged.keys().filter(func(key: String) -> bool: return key not in before)
	# Every animation that is added extends RESET.
	if before.is_empty() and later and _own_name == RESET:
		for key: String in AnimationState.SETTINGS:
			merged[key] = now[key]
	elif before.is_empty() or after.is_empty():
		clashes.append_array(later)
	if clashes:
		var text := "The animation %s of %s was changed since: %s."
		_job.conflict(text % [_change.name, _player.name, Wording.listed(clashes)])
	var is_bare := len(AnimationState.from_tracks(merged)[AnimationState.TRACKS]) == 0
	return {} if is_bare and _own_name == RESET else merged


static func _has_value(side: Dictionary, key: String, value: Variant) -> bool:
	return LoadedResources.is_alike(side.get(key), value)


func _make(merged: Dictionary, thaw: _Thaw) -> Animation:
	if _change.details.file:
		return thaw.of([_Frozen._Tag.FILE, _change.details.file])
	var animation := Animation.new()
	if _change.details.id:
		animation.resource_scene_unique_id = _change.details.id
	AnimationState.fill(animation, AnimationState.from_tracks(merged))
	return animation


func _remove(library: AnimationLibrary, animation: Animation) -> void:
	var blend_times: Array = _player.get(&"blend_times")
	if _player.autoplay == _change.name or blend_times.has(StringName(_change.name)):
		_job.conflict("%s plays or blends the animation %s now." % [_player.name, _change.name])
		return
	var add := library.add_animation.bind(_own_name, animation)
	_journal.apply(library.remove_animation.bind(_own_name), add)
	if _change.details.get("makes_library") and library.get_animation_list().is_empty():
		var put_back := _player.add_animation_library.bind(_library_name, library)
		_journal.apply(_player.remove_animation_library.bind(_library_name), put_back)
