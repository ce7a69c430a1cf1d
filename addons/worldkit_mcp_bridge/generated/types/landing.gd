# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's landing.

const _Landing := preload("landing.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


## The global point of the surface.
var position: PackedFloat64Array
## The node that has the surface.
var on: String
## Of a TileMapLayer or a GridMap.
var cell: PackedInt64Array:
	set(given):
		cell = given
		has_cell = true
var has_cell := false

func _init(p_position: PackedFloat64Array, p_on: String) -> void:
	position = p_position
	on = p_on

static func from_json(json: Dictionary) -> _Landing:
	var record := new(json["position"], json["on"])
	if json.has("cell"):
		record.cell = json["cell"]
	return record

func to_json() -> Dictionary:
	var json := {}
	json["position"] = Array(position)
	json["on"] = on
	if has_cell or not cell.is_empty():
		json["cell"] = Array(cell)
	return json
