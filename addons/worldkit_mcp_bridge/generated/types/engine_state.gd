# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's engine_state.

const _EngineState := preload("engine_state.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _BusState := preload("bus_state.gd")

var paused: bool
var time_scale: float
var locale: String
## The control that has the keyboard's focus; empty if none has.
var focus: String
var mouse_mode: String
var pressed_actions: PackedStringArray
var buses: Array[_BusState]
## The static variables of the loaded scripts, such as "Stats.kills".
var statics: Dictionary

func _init(p_paused: bool, p_time_scale: float, p_locale: String, p_focus: String, p_mouse_mode: String, p_pressed_actions: PackedStringArray, p_buses: Array[_BusState], p_statics: Dictionary) -> void:
	paused = p_paused
	time_scale = p_time_scale
	locale = p_locale
	focus = p_focus
	mouse_mode = p_mouse_mode
	pressed_actions = p_pressed_actions
	buses = p_buses
	statics = p_statics

static func from_json(json: Dictionary) -> _EngineState:
	var record := new(json["paused"], json["time_scale"], json["locale"], json["focus"], json["mouse_mode"], json["pressed_actions"], _records(json["buses"], _BusState), json["statics"])
	return record

func to_json() -> Dictionary:
	var json := {}
	json["paused"] = paused
	json["time_scale"] = time_scale
	json["locale"] = locale
	json["focus"] = focus
	json["mouse_mode"] = mouse_mode
	json["pressed_actions"] = Array(pressed_actions)
	json["buses"] = to_jsons(buses)
	json["statics"] = statics
	return json
