# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's node_row.

const _NodeRow := preload("node_row.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


var path: String
var type: String
## Direct children, also those of an instance.
var child_count: int:
	set(given):
		child_count = given
		has_child_count = true
var has_child_count := false
var script_: String:
	set(given):
		script_ = given
		has_script_ = true
var has_script_ := false
## The scene that this node is an instance of.
var instance: String:
	set(given):
		instance = given
		has_instance = true
var has_instance := false
## The edited scene does not own this node.
var instanced: bool:
	set(given):
		instanced = given
		has_instanced = true
var has_instanced := false
var selected: bool:
	set(given):
		selected = given
		has_selected = true
var has_selected := false

func _init(p_path: String, p_type: String) -> void:
	path = p_path
	type = p_type

static func from_json(json: Dictionary) -> _NodeRow:
	var record := new(json["path"], json["type"])
	if json.has("child_count"):
		record.child_count = json["child_count"]
	if json.has("script"):
		record.script_ = json["script"]
	if json.has("instance"):
		record.instance = json["instance"]
	if json.has("instanced"):
		record.instanced = json["instanced"]
	if json.has("selected"):
		record.selected = json["selected"]
	return record

func to_json() -> Dictionary:
	var json := {}
	json["path"] = path
	json["type"] = type
	if has_child_count:
		json["child_count"] = child_count
	if has_script_:
		json["script"] = script_
	if has_instance:
		json["instance"] = instance
	if has_instanced:
		json["instanced"] = instanced
	if has_selected:
		json["selected"] = selected
	return json
