@tool
extends RefCounted
## Sets up the terrains of a new TileSet, all in one terrain set.

const _BuildTileSet := preload("../../generated/tools/build_tile_set.gd")
const Codes := preload("../../generated/codes.gd")
const _Reply := preload("../../core/reply.gd")
const Wording := preload("../../core/wording.gd")

const _Mode := _BuildTileSet._TerrainMode
const MODES: Dictionary[_Mode, TileSet.TerrainMode] = {
	_Mode.SIDES: TileSet.TERRAIN_MODE_MATCH_SIDES,
	_Mode.CORNERS_AND_SIDES: TileSet.TERRAIN_MODE_MATCH_CORNERS_AND_SIDES,
	_Mode.CORNERS: TileSet.TERRAIN_MODE_MATCH_CORNERS,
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

var names := PackedStringArray()

var _tile_set: TileSet
var _mode: _Mode
var _reply: _Reply


func _init(tile_set: TileSet, mode: _Mode, reply: _Reply) -> void:
	_tile_set = tile_set
	_mode = mode
	_reply = reply


## Gives a block of tiles the `terrain` and `peering` of its rule.
func apply(tiles: Dictionary[Vector2i, TileData], rule: _BuildTileSet._Tile, label: String) -> void:
	if not rule.has_terrain:
		if not rule.peering.is_empty():
			_reply.fail(Codes.INVALID_ARGUMENT, "%s has peering. Give its terrain too." % label)
		return
	var terrain := _index_of(rule.terrain)
	var sides := NEIGHBOURS.keys().filter(_is_matched)
	for side in rule.peering:
		if side not in sides:
			var text := "%s: with the terrain_mode %s, peering takes %s, not %s."
			var mode := _BuildTileSet.TERRAIN_MODE_WORDS[_mode]
			var parts := [label, mode, ", ".join(sides), Wording.quoted(side)]
			_reply.fail(Codes.INVALID_ARGUMENT, text % parts)
	for at in tiles:
		tiles[at].terrain_set = 0
		tiles[at].terrain = terrain
		for side: String in sides:
			var bit: TileSet.CellNeighbor = NEIGHBOURS[side][0]
			var step: Vector2i = NEIGHBOURS[side][1]
			var connects := rule.peering.has(side) if rule.peering else tiles.has(at + step)
			tiles[at].set_terrain_peering_bit(bit, terrain if connects else -1)


# Whether the terrain mode has a peering bit on that side or corner.
func _is_matched(side: String) -> bool:
	var is_corner := side.contains("_")
	return _mode != (_Mode.SIDES if is_corner else _Mode.CORNERS)


# Adds the terrain if it is new.
func _index_of(name: String) -> int:
	if names.is_empty():
		_tile_set.add_terrain_set()
		_tile_set.set_terrain_set_mode(0, MODES[_mode])
	if not names.has(name):
		_tile_set.add_terrain(0)
		_tile_set.set_terrain_name(0, names.size(), name)
		names.append(name)
	return names.find(name)
