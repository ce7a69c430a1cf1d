# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's watch.

const _Watch := preload("watch.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


var node_path: String
var property: String:
	set(given):
		property = given
		has_property = true
var has_property := false
## "*": all of its script.
var signal_: String:
	set(given):
		signal_ = given
		has_signal_ = true
var has_signal_ := false
## Tell who did it. Slow.
var trace: bool:
	set(given):
		trace = given
		has_trace = true
var has_trace := false

func _init(p_node_path: String) -> void:
	node_path = p_node_path

static func from_json(json: Dictionary) -> _Watch:
	var record := new(json["node_path"])
	if json.has("property"):
		record.property = json["property"]
	if json.has("signal"):
		record.signal_ = json["signal"]
	if json.has("trace"):
		record.trace = json["trace"]
	return record

func to_json() -> Dictionary:
	var json := {}
	json["node_path"] = node_path
	if has_property:
		json["property"] = property
	if has_signal_:
		json["signal"] = signal_
	if has_trace:
		json["trace"] = trace
	return json
