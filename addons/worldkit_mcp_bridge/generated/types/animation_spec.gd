# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's animation_spec.

const _AnimationSpec := preload("animation_spec.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _AnimationTrack := preload("animation_track.gd")

enum _Loop { NONE, LINEAR, PINGPONG }
const LOOP_WORDS: Array[String] = ["none","linear","pingpong"]

## "run", or "library/run", which adds a missing library.
var name: String
var tracks: Array[_AnimationTrack]:
	set(given):
		tracks = given
		has_tracks = true
var has_tracks := false
## Seconds; by default to the last key.
var length: float:
	set(given):
		length = given
		has_length = true
var has_length := false
## Seconds that the editor snaps keys to; 0 leaves it as it is.
var step: float:
	set(given):
		step = given
		has_step = true
var has_step := false
var loop: _Loop = _Loop.NONE:
	set(given):
		loop = given
		has_loop = true
var has_loop := false
var autoplay: bool:
	set(given):
		autoplay = given
		has_autoplay = true
var has_autoplay := false

func _init(p_name: String) -> void:
	name = p_name

static func from_json(json: Dictionary) -> _AnimationSpec:
	var record := new(json["name"])
	if json.has("tracks"):
		record.tracks = _records(json["tracks"], _AnimationTrack)
	if json.has("length"):
		record.length = json["length"]
	if json.has("step"):
		record.step = json["step"]
	if json.has("loop"):
		record.loop = LOOP_WORDS.find(json["loop"]) as _Loop
	if json.has("autoplay"):
		record.autoplay = json["autoplay"]
	return record

func to_json() -> Dictionary:
	var json := {}
	json["name"] = name
	if has_tracks or not tracks.is_empty():
		json["tracks"] = to_jsons(tracks)
	if has_length:
		json["length"] = length
	if has_step:
		json["step"] = step
	if has_loop:
		json["loop"] = LOOP_WORDS[loop]
	if has_autoplay:
		json["autoplay"] = autoplay
	return json
