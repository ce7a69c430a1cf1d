# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's class_growth.

const _ClassGrowth := preload("class_growth.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


enum _Kind { NODES, ORPHAN_NODES, OBJECTS }
const KIND_WORDS: Array[String] = ["nodes","orphan_nodes","objects"]

## A class's name, or a script's path.
var type: String
var kind: _Kind
var added: int

func _init(p_type: String, p_kind: _Kind, p_added: int) -> void:
	type = p_type
	kind = p_kind
	added = p_added

static func from_json(json: Dictionary) -> _ClassGrowth:
	var record := new(json["type"], KIND_WORDS.find(json["kind"]) as _Kind, json["added"])
	return record

func to_json() -> Dictionary:
	var json := {}
	json["type"] = type
	json["kind"] = KIND_WORDS[kind]
	json["added"] = added
	return json
