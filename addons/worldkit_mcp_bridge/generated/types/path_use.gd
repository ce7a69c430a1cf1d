# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's path_use.

const _PathUse := preload("path_use.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


## The node path as it was written.
var path: String
var new_path: String:
	set(given):
		new_path = given
		has_new_path = true
var has_new_path := false
## Absent where the edited scene holds the path.
var file: String:
	set(given):
		file = given
		has_file = true
var has_file := false
var line: int:
	set(given):
		line = given
		has_line = true
var has_line := false
## The node whose property or signal it is.
var node_path: String:
	set(given):
		node_path = given
		has_node_path = true
var has_node_path := false
var property: String:
	set(given):
		property = given
		has_property = true
var has_property := false
var signal_: String:
	set(given):
		signal_ = given
		has_signal_ = true
var has_signal_ := false
## Why it was left as it is.
var reason: String:
	set(given):
		reason = given
		has_reason = true
var has_reason := false
## The connection or the node value was removed too.
var cleared: bool:
	set(given):
		cleared = given
		has_cleared = true
var has_cleared := false

func _init(p_path: String) -> void:
	path = p_path

static func from_json(json: Dictionary) -> _PathUse:
	var record := new(json["path"])
	if json.has("new_path"):
		record.new_path = json["new_path"]
	if json.has("file"):
		record.file = json["file"]
	if json.has("line"):
		record.line = json["line"]
	if json.has("node_path"):
		record.node_path = json["node_path"]
	if json.has("property"):
		record.property = json["property"]
	if json.has("signal"):
		record.signal_ = json["signal"]
	if json.has("reason"):
		record.reason = json["reason"]
	if json.has("cleared"):
		record.cleared = json["cleared"]
	return record

func to_json() -> Dictionary:
	var json := {}
	json["path"] = path
	if has_new_path:
		json["new_path"] = new_path
	if has_file:
		json["file"] = file
	if has_line:
		json["line"] = line
	if has_node_path:
		json["node_path"] = node_path
	if has_property:
		json["property"] = property
	if has_signal_:
		json["signal"] = signal_
	if has_reason:
		json["reason"] = reason
	if has_cleared:
		json["cleared"] = cleared
	return json
