# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's episode_outcome.

const _EpisodeOutcome := preload("episode_outcome.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _StateSample := preload("state_sample.gd")
const _Incident := preload("incident.gd")

var frames: int
var has_reached: bool
## Errors that do not halt the game.
var has_logged: bool
## The game quit, died or hung.
var has_ended: bool
var samples: Array[_StateSample]
var incidents: Array[_Incident]
## Their frames.
var missed_clicks: PackedInt64Array
## What there are many more of than at the start.
var growing: String
var growth: int
var players: PackedStringArray
## Why the goal did not hold where it was nearest.
var unmet: String
## Why each thing that the aims name was not there.
var missing: Dictionary

func _init(p_frames: int, p_has_reached: bool, p_has_logged: bool, p_has_ended: bool, p_samples: Array[_StateSample], p_incidents: Array[_Incident], p_missed_clicks: PackedInt64Array, p_growing: String, p_growth: int, p_players: PackedStringArray, p_unmet: String, p_missing: Dictionary) -> void:
	frames = p_frames
	has_reached = p_has_reached
	has_logged = p_has_logged
	has_ended = p_has_ended
	samples = p_samples
	incidents = p_incidents
	missed_clicks = p_missed_clicks
	growing = p_growing
	growth = p_growth
	players = p_players
	unmet = p_unmet
	missing = p_missing

static func from_json(json: Dictionary) -> _EpisodeOutcome:
	var record := new(json["frames"], json["has_reached"], json["has_logged"], json["has_ended"], _records(json["samples"], _StateSample), _records(json["incidents"], _Incident), json["missed_clicks"], json["growing"], json["growth"], json["players"], json["unmet"], json["missing"])
	return record

func to_json() -> Dictionary:
	var json := {}
	json["frames"] = frames
	json["has_reached"] = has_reached
	json["has_logged"] = has_logged
	json["has_ended"] = has_ended
	json["samples"] = to_jsons(samples)
	json["incidents"] = to_jsons(incidents)
	json["missed_clicks"] = Array(missed_clicks)
	json["growing"] = growing
	json["growth"] = growth
	json["players"] = Array(players)
	json["unmet"] = unmet
	json["missing"] = missing
	return json
