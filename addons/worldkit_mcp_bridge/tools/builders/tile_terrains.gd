@tool
extends RefCounted
## The terrains of a TileSet that is being built, all in one terrain set.

const Codes := preload("../../generated/codes.gd")
const _Reply := preload("../../core/reply.gd")
const Wording := preload("../../core/wording.gd")

const MODES: Dictionary[String, TileSet.TerrainMode] = {
	"sides": TileSet.TERRAIN_MODE_MATCH_SIDES,
	"corners_and_sides": TileSet.TERRAIN_MODE_MATCH_CORNERS_AND_SIDES,
	"corners": TileSet.TERRAIN_MODE_MATCH_CORNERS,
}
## Name → the peering bit, and the step to the neighbour on that side.
const NEIGHBOURS: Dictionary[String, Array] = {
	"left": [TileSet.CELL_NEIGHBOR_LEFT_SIDE, Vector2i(-1, 0)],
	"right": [TileSet.CELL_NEIGHBOR_RIGHT_SIDE, Vector2i(1, 0)],
	"top": [TileSet.CELL_NEIGHBOR_TOP_SIDE, Vector2i(0, -1)],
	"bottom": [TileSet.CELL_NEIGHBOR_BOTTOM_SIDE, Vector2i(0, 1)],
	"top_left": [TileSet.CELL_NEIGHBOR_TOP_LEFT_CORNER, Vector2i(-1, -1)],
	"top_right": [TileSet.CELL_NEIGHBOR_TOP_RIGHT_CORNER, Vector2i(1, -1)],
	"bottom_left": [TileSet.CELL_NEIGHBOR_BOTTOM_LEFT_CORNER, Vector2i(-1, 1)],
	"bottom_right": [TileSet.CELL_NEIGHBOR_BOTTOM_RIGHT_CORNER, Vector2i(1, 1)],
}

var names: Array[String] = []

var _tile_set: TileSet
var _mode: String
var _reply: _Reply


func _init(tile_set: TileSet, mode: String, reply: _Reply) -> void:
	_tile_set = tile_set
	_mode = mode
	_reply = reply


## Gives a block of tiles the `terrain` and `peering` of its rule.
func apply(tiles: Dictionary[Vector2i, TileData], rule: Dictionary, label: String) -> void:
	var peering: Array = rule.get("peering", [])
	if not rule.has("terrain"):
		if not peering.is_empty():
			_reply.fail(Codes.INVALID_ARGUMENT, "%s has peering. Give its terrain too." % label)
		return
	var terrain := _index_of(str(rule.terrain))
	var sides := NEIGHBOURS.keys().filter(_is_matched)
	for side: String in peering:
		if side not in sides:
			var text := "%s: with the terrain_mode %s, peering takes %s, not %s."
			var known := ", ".join(PackedStringArray(sides))
			_reply.fail(Codes.INVALID_ARGUMENT, text % [label, _mode, known, Wording.quoted(side)])
	for at in tiles:
		tiles[at].terrain_set = 0
		tiles[at].terrain = terrain
		for side: String in sides:
			var bit: TileSet.CellNeighbor = NEIGHBOURS[side][0]
			var step: Vector2i = NEIGHBOURS[side][1]
			var connects := peering.has(side) if peering else tiles.has(at + step)
			tiles[at].set_terrain_peering_bit(bit, terrain if connects else -1)


func _is_matched(side: String) -> bool:
	return _mode.contains("corners" if side.contains("_") else "sides")


func _index_of(name: String) -> int:
	if names.is_empty():
		_tile_set.add_terrain_set()
		_tile_set.set_terrain_set_mode(0, MODES[_mode])
	if not names.has(name):
		_tile_set.add_terrain(0)
		_tile_set.set_terrain_name(0, names.size(), name)
		names.append(name)
	return names.find(name)
