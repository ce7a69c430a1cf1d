# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's bus_state.

const _BusState := preload("bus_state.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


var name: String
var volume_db: Variant
var mute: bool
var solo: bool
var send: String
var effects: PackedStringArray

func _init(p_name: String, p_volume_db: Variant, p_mute: bool, p_solo: bool, p_send: String, p_effects: PackedStringArray) -> void:
	name = p_name
	volume_db = p_volume_db
	mute = p_mute
	solo = p_solo
	send = p_send
	effects = p_effects

static func from_json(json: Dictionary) -> _BusState:
	var record := new(json["name"], json["volume_db"], json["mute"], json["solo"], json["send"], json["effects"])
	return record

func to_json() -> Dictionary:
	var json := {}
	json["name"] = name
	json["volume_db"] = volume_db
	json["mute"] = mute
	json["solo"] = solo
	json["send"] = send
	json["effects"] = Array(effects)
	return json
