# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_build_tile_set.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _SheetLayout := preload("../types/sheet_layout.gd")
const _NamedValue := preload("../types/named_value.gd")

enum _TerrainMode { SIDES, CORNERS_AND_SIDES, CORNERS }
const TERRAIN_MODE_WORDS: Array[String] = ["sides","corners_and_sides","corners"]


class _Tile extends "../types/record.gd":
	## A tile's [x, y] in the atlas.
	var at: PackedInt64Array
	## The opposite corner of a block of tiles.
	var to: PackedInt64Array:
		set(given):
			to = given
			has_to = true
	var has_to := false
	## "full", "none", or a polygon's points around the tile's centre.
	var collision: Variant:
		set(given):
			collision = given
			has_collision = true
	var has_collision := false
	var one_way: bool:
		set(given):
			one_way = given
			has_one_way = true
	var has_one_way := false
	## Each tile connects towards the others of its block, or as peering says.
	var terrain: String:
		set(given):
			terrain = given
			has_terrain = true
	var has_terrain := false
	## Such as "left", "top" and "top_left".
	var peering: PackedStringArray:
		set(given):
			peering = given
			has_peering = true
	var has_peering := false
	var custom_data: Array[_NamedValue]:
		set(given):
			custom_data = given
			has_custom_data = true
	var has_custom_data := false

	func _init(p_at: PackedInt64Array) -> void:
		at = p_at

	static func from_json(json: Dictionary) -> _Tile:
		var record := new(json["at"])
		if json.has("to"):
			record.to = json["to"]
		if json.has("collision"):
			record.collision = json["collision"]
		if json.has("one_way"):
			record.one_way = json["one_way"]
		if json.has("terrain"):
			record.terrain = json["terrain"]
		if json.has("peering"):
			record.peering = json["peering"]
		if json.has("custom_data"):
			record.custom_data = _records(json["custom_data"], _NamedValue)
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["at"] = Array(at)
		if has_to or not to.is_empty():
			json["to"] = Array(to)
		if has_collision:
			json["collision"] = collision
		if has_one_way:
			json["one_way"] = one_way
		if has_terrain:
			json["terrain"] = terrain
		if has_peering or not peering.is_empty():
			json["peering"] = Array(peering)
		if has_custom_data or not custom_data.is_empty():
			json["custom_data"] = to_jsons(custom_data)
		return json


class _Args extends "../types/record.gd":
	var node_path: String
	var sheet_layout: _SheetLayout
	var tile_size: PackedInt64Array
	## Every tile collides, unless tiles says otherwise.
	var solid: bool:
		set(given):
			solid = given
			has_solid = true
	var has_solid := false
	var terrain_mode: _TerrainMode = _TerrainMode.SIDES:
		set(given):
			terrain_mode = given
			has_terrain_mode = true
	var has_terrain_mode := false
	## Applied in order.
	var tiles: Array[_Tile]:
		set(given):
			tiles = given
			has_tiles = true
	var has_tiles := false
	## A new .tres file to keep it in, so that others can share it.
	var save_path: String:
		set(given):
			save_path = given
			has_save_path = true
	var has_save_path := false
	## context.scene_token
	var expected_scene_token: String

	func _init(p_node_path: String, p_sheet_layout: _SheetLayout, p_tile_size: PackedInt64Array, p_expected_scene_token: String) -> void:
		node_path = p_node_path
		sheet_layout = p_sheet_layout
		tile_size = p_tile_size
		expected_scene_token = p_expected_scene_token

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["node_path"], _SheetLayout.from_json(json), json["tile_size"], json["expected_scene_token"])
		if json.has("solid"):
			record.solid = json["solid"]
		if json.has("terrain_mode"):
			record.terrain_mode = TERRAIN_MODE_WORDS.find(json["terrain_mode"]) as _TerrainMode
		if json.has("tiles"):
			record.tiles = _records(json["tiles"], _Tile)
		if json.has("save_path"):
			record.save_path = json["save_path"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["node_path"] = node_path
		json.merge(sheet_layout.to_json())
		json["tile_size"] = Array(tile_size)
		if has_solid:
			json["solid"] = solid
		if has_terrain_mode:
			json["terrain_mode"] = TERRAIN_MODE_WORDS[terrain_mode]
		if has_tiles or not tiles.is_empty():
			json["tiles"] = to_jsons(tiles)
		if has_save_path:
			json["save_path"] = save_path
		json["expected_scene_token"] = expected_scene_token
		return json


class _Result extends "../types/record.gd":
	var path: String
	var tile_count: int
	## Columns and rows.
	var atlas_size: PackedInt64Array
	var terrains: PackedStringArray

	func _init(p_path: String, p_tile_count: int, p_atlas_size: PackedInt64Array, p_terrains: PackedStringArray) -> void:
		path = p_path
		tile_count = p_tile_count
		atlas_size = p_atlas_size
		terrains = p_terrains

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["path"], json["tile_count"], json["atlas_size"], json["terrains"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["tile_count"] = tile_count
		json["atlas_size"] = Array(atlas_size)
		json["terrains"] = Array(terrains)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"texture_path":{"required":true,"kind":"string","max":4096,"format":"file_path"},"margins":{"kind":"array","min":2,"max":2,"items":{"kind":"integer","min":0,"max":32767}},"separation":{"kind":"array","min":2,"max":2,"items":{"kind":"integer","min":0,"max":32767}},"tile_size":{"required":true,"kind":"array","min":2,"max":2,"items":{"kind":"integer","min":1,"max":32767}},"solid":{"kind":"boolean"},"terrain_mode":{"default":"sides","kind":"enum","values":["sides","corners_and_sides","corners"]},"tiles":{"kind":"array","max":4096,"items":{"kind":"object","fields":{"at":{"required":true,"kind":"array","min":2,"max":2,"items":{"kind":"integer","min":0,"max":32767}},"to":{"kind":"array","min":2,"max":2,"items":{"kind":"integer","min":0,"max":32767}},"collision":{"kind":"value"},"one_way":{"kind":"boolean"},"terrain":{"kind":"string","min":1,"max":4096},"peering":{"kind":"array","items":{"kind":"string","min":1,"max":4096}},"custom_data":{"kind":"array","max":1024,"items":{"kind":"object","fields":{"name":{"required":true,"kind":"string","min":1,"max":4096},"value":{"required":true,"kind":"value"}}}}}}},"save_path":{"kind":"string","max":4096,"format":"file_path"},"expected_scene_token":{"required":true,"kind":"string","min":1,"max":4096}}}
