# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's incoming_signal.

const _IncomingSignal := preload("incoming_signal.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


var source_path: String
var signal_: String
var method: String

func _init(p_source_path: String, p_signal_: String, p_method: String) -> void:
	source_path = p_source_path
	signal_ = p_signal_
	method = p_method

static func from_json(json: Dictionary) -> _IncomingSignal:
	var record := new(json["source_path"], json["signal"], json["method"])
	return record

func to_json() -> Dictionary:
	var json := {}
	json["source_path"] = source_path
	json["signal"] = signal_
	json["method"] = method
	return json
