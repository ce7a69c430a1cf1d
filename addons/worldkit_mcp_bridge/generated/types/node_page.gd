# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's node_page.

const _NodePage := preload("node_page.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _ListedNode := preload("listed_node.gd")

var nodes: Array[_ListedNode]
var truncated: bool
var cursor: String:
	set(given):
		cursor = given
		has_cursor = true
var has_cursor := false

func _init(p_nodes: Array[_ListedNode], p_truncated: bool) -> void:
	nodes = p_nodes
	truncated = p_truncated

static func from_json(json: Dictionary) -> _NodePage:
	var record := new(_records(json["nodes"], _ListedNode), json["truncated"])
	if json.has("cursor"):
		record.cursor = json["cursor"]
	return record

func to_json() -> Dictionary:
	var json := {}
	json["nodes"] = to_jsons(nodes)
	json["truncated"] = truncated
	if has_cursor:
		json["cursor"] = cursor
	return json
