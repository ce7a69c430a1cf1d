@tool
extends RefCounted
## Painting with a TileSet's terrains, where Godot picks the tiles that connect.

const Codes := preload("../../../generated/codes.gd")
const _Reply := preload("../../../core/reply.gd")
const _TileGrid := preload("../../../shared/cells/tile_grid.gd")
const Wording := preload("../../../core/wording.gd")

## Stands for "terrain:erase", which erases and mends the edges of the terrain around.
const ERASER := Vector2i(-1, -1)
## Isometric and hexagonal layouts have neighbours up to two cells away.
const NEIGHBOUR_DISTANCE := 2


## The indices of the terrain set and of the terrain that "terrain:Name" names.
static func find(grid: _TileGrid, text: String, reply: _Reply) -> Vector2i:
	if not grid.check_tile_set(reply):
		return ERASER
	var name := text.trim_prefix(_TileGrid.TERRAIN)
	var tile_set := grid.layer.tile_set
	var known := PackedStringArray()
	for set_index in tile_set.get_terrain_sets_count():
		for index in tile_set.get_terrains_count(set_index):
			known.append(tile_set.get_terrain_name(set_index, index))
			if known[-1] != name:
				continue
			if not _has_tiles(tile_set, Vector2i(set_index, index)):
				var unused := "No tile has the terrain %s. Give it some in the TileSet."
				reply.fail(Codes.INVALID_VALUE, unused % Wording.quoted(name))
			return Vector2i(set_index, index)
	if name != "erase":
		var parts := [Wording.quoted(name), Wording.listed(known) if known else "none"]
		reply.fail(Codes.INVALID_VALUE, "There is no terrain %s: the TileSet has %s." % parts)
	return ERASER


## [param cells] and all those that connecting them may change.
static func with_neighbours(cells: Array[Vector3i]) -> Array[Vector3i]:
	var found: Dictionary[Vector3i, bool] = {}
	for cell in cells:
		for y in range(-NEIGHBOUR_DISTANCE, NEIGHBOUR_DISTANCE + 1):
			for x in range(-NEIGHBOUR_DISTANCE, NEIGHBOUR_DISTANCE + 1):
				found[cell + Vector3i(x, y, 0)] = true
	return found.keys()


static func paint(layer: TileMapLayer, cells: Array[Vector3i], terrain: Vector2i) -> void:
	var by_set: Dictionary[int, Array] = {}
	for cell in cells:
		var at := Vector2i(cell.x, cell.y)
		var set_index := terrain.x
		if terrain == ERASER:
			var data := layer.get_cell_tile_data(at)
			set_index = -1 if data == null else data.terrain_set
			layer.erase_cell(at)
		var group: Array = by_set.get_or_add(set_index, [] as Array[Vector2i])
		group.append(at)
	by_set.erase(-1)
	for set_index in by_set:
		layer.set_cells_terrain_connect(by_set[set_index], set_index, terrain.y, false)


static func _has_tiles(tile_set: TileSet, terrain: Vector2i) -> bool:
	for source_index in tile_set.get_source_count():
		var atlas := tile_set.get_source(tile_set.get_source_id(source_index)) as TileSetAtlasSource
		for index in 0 if atlas == null else atlas.get_tiles_count():
			var at := atlas.get_tile_id(index)
			for variant in atlas.get_alternative_tiles_count(at):
				var data := atlas.get_tile_data(at, atlas.get_alternative_tile_id(at, variant))
				if Vector2i(data.terrain_set, data.terrain) == terrain:
					return true
	return false
