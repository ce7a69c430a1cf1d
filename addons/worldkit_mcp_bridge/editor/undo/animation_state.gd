@tool
extends RefCounted
## An animation as its settings and a list of tracks, so that edits of different tracks can be told
## apart.

const _Change := preload("../../core/change.gd")
const _ChangeNotes := preload("../../core/change_notes.gd")
const Frozen := preload("../../core/frozen.gd")

const TRACKS := "tracks"
const TRACK := "track "
## These are kept also where they have their defaults.
const SETTINGS: Array[String] = ["resource_name", "length", "loop_mode", "step"]


## Empty for null. Each track is a dictionary of what follows "tracks/N/" in its properties.
static func of(animation: Animation) -> Dictionary:
	if animation == null:
		return {}
	var state := {}
	var tracks := []
	var values := Frozen.saved_values(animation)
	for name in SETTINGS:
		state[name] = animation.get(name)
	for name: String in values:
		if not name.begins_with(TRACKS + "/"):
			state[name] = values[name]
			continue
		if name.get_slice("/", 1).to_int() == tracks.size():
			tracks.append({})
		tracks[-1][name.get_slice("/", 2)] = values[name]
	state[TRACKS] = tracks
	return state


## Call once the player's animation [param name] has been changed, added or removed.
static func note(
	notes: _ChangeNotes, player: AnimationPlayer, name: String, before: Dictionary, it: Animation
) -> _Change:
	var change := notes.of_node(_Change._Kind.ANIMATION, player)
	change.name = name
	change.details.id = it.resource_scene_unique_id
	change.details.file = "" if it.is_built_in() else it.resource_path
	notes.fill(change, before, of(it if player.has_animation(name) else null))
	return change


static func fill(animation: Animation, state: Dictionary) -> void:
	animation.clear()
	for name: String in state:
		if name != TRACKS:
			animation.set(name, state[name])
	for index: int in len(state[TRACKS]):
		for name: String in state[TRACKS][index]:
			animation.set("%s/%d/%s" % [TRACKS, index, name], state[TRACKS][index][name])
	animation.emit_changed()


## A state with each track under a name of its own, such as "track Door:position".
static func by_track(state: Dictionary) -> Dictionary:
	var named := state.duplicate()
	named.erase(TRACKS)
	for track: Dictionary in state.get(TRACKS, []):
		named[_free_name(named, track.path, track.type)] = track
	return named


## The reverse of [method by_track].
static func from_tracks(named: Dictionary) -> Dictionary:
	var tracks := []
	var state := {TRACKS: tracks}
	for name: String in named:
		if name.begins_with(TRACK):
			tracks.append(named[name])
		else:
			state[name] = named[name]
	return state


## As [method by_track], for a state as the record has it, to be shown.
static func frozen_by_track(state: Dictionary) -> Dictionary:
	var named := state.duplicate()
	named.erase(TRACKS)
	for track: Array in state[TRACKS][1]:
		var names: Array = track[1]
		var name := _free_name(named, track[2][names.find("path")], track[2][names.find("type")])
		named[name] = track[2][names.find("keys")]
		for index in names.size():
			if names[index] in ["enabled", "interp", "loop_wrap"]:
				named["%s, %s" % [name, names[index]]] = track[2][index]
	return named


static func _free_name(taken: Dictionary, path: Variant, type: Variant) -> String:
	var name := "%s%s" % [TRACK, path] + ("" if type == "value" else " (%s)" % type)
	while taken.has(name):
		name += "'"
	return name
