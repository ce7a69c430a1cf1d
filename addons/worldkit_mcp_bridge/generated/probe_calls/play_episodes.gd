# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of the probe's call play_episodes.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Episode := preload("../types/episode.gd")
const _EpisodeOutcome := preload("../types/episode_outcome.gd")


class _Args extends "../types/record.gd":
	var episodes: Array[_Episode]
	## Values that make no state new.
	var ignored: PackedStringArray
	## The keys of incidents that need not be looked into.
	var known: PackedStringArray
	## Stop at the first episode with this incident, or "goal".
	var wanted: String
	## Each note must be on its way before the next play.
	var may_crash: bool
	var msec: int

	func _init(p_episodes: Array[_Episode], p_ignored: PackedStringArray, p_known: PackedStringArray, p_wanted: String, p_may_crash: bool, p_msec: int) -> void:
		episodes = p_episodes
		ignored = p_ignored
		known = p_known
		wanted = p_wanted
		may_crash = p_may_crash
		msec = p_msec

	static func from_json(json: Dictionary) -> _Args:
		var record := new(_records(json["episodes"], _Episode), json["ignored"], json["known"], json["wanted"], json["may_crash"], json["msec"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["episodes"] = to_jsons(episodes)
		json["ignored"] = Array(ignored)
		json["known"] = Array(known)
		json["wanted"] = wanted
		json["may_crash"] = may_crash
		json["msec"] = msec
		return json


class _Result extends "../types/record.gd":
	var played: int
	## Of the play that is under way.
	var frame: int
	## The form of a note.
	var note: _EpisodeOutcome

	func _init(p_played: int, p_frame: int) -> void:
		played = p_played
		frame = p_frame

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["played"], json["frame"])
		if json.has("note"):
			record.note = _EpisodeOutcome.from_json(json["note"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["played"] = played
		json["frame"] = frame
		if note != null:
			json["note"] = note.to_json()
		return json

