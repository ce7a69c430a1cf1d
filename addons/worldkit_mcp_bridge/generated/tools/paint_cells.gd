# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_paint_cells.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _NamedValue := preload("../types/named_value.gd")

enum _Shape { CELLS, LINE, RECT, OUTLINE }
const SHAPE_WORDS: Array[String] = ["cells","line","rect","outline"]


class _Stroke extends "../types/record.gd":
	var tile: Variant
	## rect and outline take two corner cells; in 3D a box and its walls.
	var shape: _Shape = _Shape.CELLS:
		set(given):
			shape = given
			has_shape = true
	var has_shape := false
	## Cells, as [x, y] or [x, y, z].
	var points: Array[Array]

	func _init(p_tile: Variant, p_points: Array[Array]) -> void:
		tile = p_tile
		points = p_points

	static func from_json(json: Dictionary) -> _Stroke:
		var record := new(json["tile"], _lists(json["points"]))
		if json.has("shape"):
			record.shape = SHAPE_WORDS.find(json["shape"]) as _Shape
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["tile"] = tile
		if has_shape:
			json["shape"] = SHAPE_WORDS[shape]
		json["points"] = points
		return json


class _Args extends "../types/record.gd":
	var node_path: String
	## Rows, a character for each cell: "." erases, a space skips. In a GridMap rows go along z, and an empty row starts the next floor up.
	var map: PackedStringArray:
		set(given):
			map = given
			has_map = true
	var has_map := false
	## Each name is a character, its value a tile.
	var legend: Array[_NamedValue]:
		set(given):
			legend = given
			has_legend = true
	var has_legend := false
	## The cell of the map's first character.
	var origin: PackedInt64Array:
		set(given):
			origin = given
			has_origin = true
	var has_origin := false
	var strokes: Array[_Stroke]:
		set(given):
			strokes = given
			has_strokes = true
	var has_strokes := false
	## Erase everything first.
	var clear: bool:
		set(given):
			clear = given
			has_clear = true
	var has_clear := false
	## context.scene_token
	var expected_scene_token: String

	func _init(p_node_path: String, p_expected_scene_token: String) -> void:
		node_path = p_node_path
		expected_scene_token = p_expected_scene_token

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["node_path"], json["expected_scene_token"])
		if json.has("map"):
			record.map = json["map"]
		if json.has("legend"):
			record.legend = _records(json["legend"], _NamedValue)
		if json.has("origin"):
			record.origin = json["origin"]
		if json.has("strokes"):
			record.strokes = _records(json["strokes"], _Stroke)
		if json.has("clear"):
			record.clear = json["clear"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["node_path"] = node_path
		if has_map or not map.is_empty():
			json["map"] = Array(map)
		if has_legend or not legend.is_empty():
			json["legend"] = to_jsons(legend)
		if has_origin or not origin.is_empty():
			json["origin"] = Array(origin)
		if has_strokes or not strokes.is_empty():
			json["strokes"] = to_jsons(strokes)
		if has_clear:
			json["clear"] = clear
		json["expected_scene_token"] = expected_scene_token
		return json


class _Result extends "../types/record.gd":
	var path: String
	## Cells that the call named.
	var painted: int
	## Changes of a cell's tile, cleared cells included.
	var changed: int
	## Position and size of the cells in use.
	var used_region: PackedInt64Array

	func _init(p_path: String, p_painted: int, p_changed: int, p_used_region: PackedInt64Array) -> void:
		path = p_path
		painted = p_painted
		changed = p_changed
		used_region = p_used_region

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["path"], json["painted"], json["changed"], json["used_region"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["painted"] = painted
		json["changed"] = changed
		json["used_region"] = Array(used_region)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"map":{"kind":"array","items":{"kind":"string"}},"legend":{"kind":"array","max":1024,"items":{"kind":"object","fields":{"name":{"required":true,"kind":"string","min":1,"max":4096},"value":{"required":true,"kind":"value"}}}},"origin":{"kind":"array","items":{"kind":"integer"}},"strokes":{"kind":"array","items":{"kind":"object","fields":{"tile":{"required":true,"kind":"value"},"shape":{"default":"cells","kind":"enum","values":["cells","line","rect","outline"]},"points":{"required":true,"kind":"array","min":1,"items":{"kind":"array","items":{"kind":"integer"}}}}}},"clear":{"kind":"boolean"},"expected_scene_token":{"required":true,"kind":"string","min":1,"max":4096}}}
