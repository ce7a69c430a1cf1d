# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's space_hit.

const _SpaceHit := preload("space_hit.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


## The body, area, TileMapLayer, GridMap or CSG root.
var path: String
var type: String
## Global.
var position: PackedFloat64Array
## Its collision shape, or the part of the CSG tree.
var shape_path: String:
	set(given):
		shape_path = given
		has_shape_path = true
var has_shape_path := false
var cell: PackedInt64Array:
	set(given):
		cell = given
		has_cell = true
var has_cell := false
## As godot_paint_cells names it.
var tile: String:
	set(given):
		tile = given
		has_tile = true
var has_tile := false
var normal: PackedFloat64Array:
	set(given):
		normal = given
		has_normal = true
var has_normal := false
## Along the ray.
var distance: float:
	set(given):
		distance = given
		has_distance = true
var has_distance := false
## The numbers of its collision layers.
var layers: PackedInt64Array:
	set(given):
		layers = given
		has_layers = true
var has_layers := false
var one_way: bool:
	set(given):
		one_way = given
		has_one_way = true
var has_one_way := false
## With node_path: whether either of the two notices the other.
var collides: bool:
	set(given):
		collides = given
		has_collides = true
var has_collides := false
## Why it is ignored, or does not collide.
var reason: String:
	set(given):
		reason = given
		has_reason = true
var has_reason := false

func _init(p_path: String, p_type: String, p_position: PackedFloat64Array) -> void:
	path = p_path
	type = p_type
	position = p_position

static func from_json(json: Dictionary) -> _SpaceHit:
	var record := new(json["path"], json["type"], json["position"])
	if json.has("shape_path"):
		record.shape_path = json["shape_path"]
	if json.has("cell"):
		record.cell = json["cell"]
	if json.has("tile"):
		record.tile = json["tile"]
	if json.has("normal"):
		record.normal = json["normal"]
	if json.has("distance"):
		record.distance = json["distance"]
	if json.has("layers"):
		record.layers = json["layers"]
	if json.has("one_way"):
		record.one_way = json["one_way"]
	if json.has("collides"):
		record.collides = json["collides"]
	if json.has("reason"):
		record.reason = json["reason"]
	return record

func to_json() -> Dictionary:
	var json := {}
	json["path"] = path
	json["type"] = type
	json["position"] = Array(position)
	if has_shape_path:
		json["shape_path"] = shape_path
	if has_cell or not cell.is_empty():
		json["cell"] = Array(cell)
	if has_tile:
		json["tile"] = tile
	if has_normal or not normal.is_empty():
		json["normal"] = Array(normal)
	if has_distance:
		json["distance"] = distance
	if has_layers or not layers.is_empty():
		json["layers"] = Array(layers)
	if has_one_way:
		json["one_way"] = one_way
	if has_collides:
		json["collides"] = collides
	if has_reason:
		json["reason"] = reason
	return json
