# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's listed_node.

const _ListedNode := preload("listed_node.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _NodeRow := preload("node_row.gd")

var node_row: _NodeRow
## Those that were asked for, as far as the node has them.
var properties: Dictionary:
	set(given):
		properties = given
		has_properties = true
var has_properties := false

func _init(p_node_row: _NodeRow) -> void:
	node_row = p_node_row

static func from_json(json: Dictionary) -> _ListedNode:
	var record := new(_NodeRow.from_json(json))
	if json.has("properties"):
		record.properties = json["properties"]
	return record

func to_json() -> Dictionary:
	var json := {}
	json.merge(node_row.to_json())
	if has_properties or not properties.is_empty():
		json["properties"] = properties
	return json
