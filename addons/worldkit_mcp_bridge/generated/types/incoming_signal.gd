# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's incoming_signal.

const _IncomingSignal := preload("incoming_signal.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


var source_path: String
var signal_: String
var method: String
## A script of the game made this connection.
var in_code: bool:
	set(given):
		in_code = given
		has_in_code = true
var has_in_code := false

func _init(p_source_path: String, p_signal_: String, p_method: String) -> void:
	source_path = p_source_path
	signal_ = p_signal_
	method = p_method

static func from_json(json: Dictionary) -> _IncomingSignal:
	var record := new(json["source_path"], json["signal"], json["method"])
	if json.has("in_code"):
		record.in_code = json["in_code"]
	return record

func to_json() -> Dictionary:
	var json := {}
	json["source_path"] = source_path
	json["signal"] = signal_
	json["method"] = method
	if has_in_code:
		json["in_code"] = in_code
	return json
