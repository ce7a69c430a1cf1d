@tool
extends "grid.gd"
## A TileMapLayer's cells. A tile's integer holds source, atlas x, atlas y and alternative, with
## 16 bits for each.

## A terrain is named where a tile would be, with this prefix.
const TERRAIN := "terrain:"
## Stands for "terrain:erase", which erases and mends the edges of the terrain around.
const ERASER := Vector2i(-1, -1)
const FIELD := 0xffff
const FLIPS: Dictionary[String, int] = {
	"flip_h": TileSetAtlasSource.TRANSFORM_FLIP_H,
	"flip_v": TileSetAtlasSource.TRANSFORM_FLIP_V,
	"transpose": TileSetAtlasSource.TRANSFORM_TRANSPOSE,
}
## The bits of an alternative that are not flips.
const ALTERNATIVE := TileSetAtlasSource.TRANSFORM_FLIP_H - 1
const NO_TILE_SET := (
	"This TileMapLayer has no tiles. Use godot_build_tile_set (server option --tools"
	+ ' default,world), or set its tile_set to {"type": "TileSet", "properties": {"tile_size":'
	+ ' [16, 16], "physics_layer_0/collision_layer": 1, "sources/0": {"type": "TileSetAtlasSource",'
	+ ' "properties": {"texture": "res://tiles.png", "texture_region_size": [16, 16], "0:0/0": 0,'
	+ ' "0:0/0/physics_layer_0/polygon_0/points": [[-8, -8], [8, -8], [8, 8], [-8, 8]]}}}},'
	+ ' with one "x:y/0" for each tile.'
)

static var _tile_pattern := RegEx.create_from_string(
	r"^(?:(?<source>\d{1,5}):)?(?<x>\d{1,5}), ?(?<y>\d{1,5})(?::(?<alternative>\d{1,4}))?"
	+ "(?<flips>(?: (?:%s))*)$" % "|".join(FLIPS.keys())
)

var layer: TileMapLayer


func _init(tile_map_layer: TileMapLayer) -> void:
	layer = tile_map_layer
	node = layer


func read(cells: Array[Vector3i]) -> PackedInt64Array:
	var tiles := PackedInt64Array()
	for cell in cells:
		var at := Vector2i(cell.x, cell.y)
		var source := layer.get_cell_source_id(at)
		if source == -1:
			tiles.append(EMPTY)
		else:
			var atlas := layer.get_cell_atlas_coords(at)
			tiles.append(_pack(source, atlas, layer.get_cell_alternative_tile(at)))
	return tiles


func write(cells: Array[Vector3i], tiles: PackedInt64Array) -> void:
	for index in cells.size():
		var at := Vector2i(cells[index].x, cells[index].y)
		var tile := tiles[index]
		if tile == EMPTY:
			layer.erase_cell(at)
		else:
			var atlas := Vector2i(tile >> 32 & FIELD, tile >> 16 & FIELD)
			layer.set_cell(at, tile >> 48, atlas, tile & FIELD)


func used_cells() -> Array[Vector3i]:
	var cells: Array[Vector3i] = []
	for at in layer.get_used_cells():
		cells.append(Vector3i(at.x, at.y, 0))
	return cells


func used_box() -> AABB:
	var flat := Boxes.box_of(layer.get_used_rect())
	return AABB(flat.position, flat.size + Vector3.BACK)


func parse(text: String, reply: _Reply) -> int:
	if not _check_tile_set(reply):
		return EMPTY
	var found := _tile_pattern.search(text)
	if found == null:
		var forms := '"x,y" in the atlas, "source:x,y:alternative", "terrain:Name" or "erase"'
		reply.fail(Codes.INVALID_VALUE, "%s is no tile. Give %s." % [Wording.quoted(text), forms])
		return EMPTY
	var named_source := found.get_string("source")
	var source := named_source.to_int() if named_source else layer.tile_set.get_source_id(0)
	var atlas := Vector2i(found.get_string("x").to_int(), found.get_string("y").to_int())
	var alternative := found.get_string("alternative").to_int()
	var hint := _hint_if_missing(source, atlas, alternative)
	if not hint.is_empty():
		reply.fail(Codes.INVALID_VALUE, "There is no tile %s: %s." % [Wording.quoted(text), hint])
		return EMPTY
	for flip in found.get_string("flips").split(" ", false):
		alternative |= FLIPS[flip]
	return _pack(source, atlas, alternative)


func describe(tile: int) -> String:
	var text := "%d:%d,%d" % [tile >> 48, tile >> 32 & FIELD, tile >> 16 & FIELD]
	if tile & ALTERNATIVE:
		text += ":%d" % (tile & ALTERNATIVE)
	for flip in FLIPS:
		if tile & FLIPS[flip]:
			text += " " + flip
	return text


func palette(most: int) -> PackedStringArray:
	var texts := PackedStringArray()
	var tile_set := layer.tile_set
	if tile_set == null:
		return texts
	for name in _terrains():
		texts.append(TERRAIN + name)
	for id in _sources_by_use():
		var source := tile_set.get_source(id)
		for index in mini(source.get_tiles_count(), most - texts.size()):
			var at := source.get_tile_id(index)
			for variant in source.get_alternative_tiles_count(at):
				texts.append(describe(_pack(id, at, source.get_alternative_tile_id(at, variant))))
	return texts.slice(0, most)


## The indices of the terrain set and of the terrain that "terrain:Name" names.
func parse_terrain(text: String, reply: _Reply) -> Vector2i:
	if not _check_tile_set(reply):
		return ERASER
	var name := text.trim_prefix(TERRAIN)
	var known := _terrains()
	if known.has(name) and not _has_tiles(known[name]):
		var unused := "No tile has the terrain %s. Give it some in the TileSet."
		reply.fail(Codes.INVALID_VALUE, unused % Wording.quoted(name))
	elif not known.has(name) and name != "erase":
		var parts := [Wording.quoted(name), Wording.listed(known.keys()) if known else "none"]
		reply.fail(Codes.INVALID_VALUE, "There is no terrain %s: the TileSet has %s." % parts)
	return known.get(name, ERASER)


## Godot picks the tiles that connect, and may change the cells around them.
func write_terrain(cells: Array[Vector3i], terrain: Vector2i) -> void:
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


# The sources' ids. Those with the most cells come first, since a long palette is cut.
func _sources_by_use() -> PackedInt64Array:
	var pairs := []
	for index in layer.tile_set.get_source_count():
		var id := layer.tile_set.get_source_id(index)
		pairs.append([-layer.get_used_cells_by_id(id).size(), id])
	pairs.sort()
	return pairs.map(func(pair: Array) -> int: return pair[1])


# Of several terrains with one name, the first counts.
func _terrains() -> Dictionary[String, Vector2i]:
	var found: Dictionary[String, Vector2i] = {}
	for set_index in layer.tile_set.get_terrain_sets_count():
		for index in layer.tile_set.get_terrains_count(set_index):
			var name := layer.tile_set.get_terrain_name(set_index, index)
			found.get_or_add(name, Vector2i(set_index, index))
	return found


func _has_tiles(terrain: Vector2i) -> bool:
	var tile_set := layer.tile_set
	for source_index in tile_set.get_source_count():
		var atlas := tile_set.get_source(tile_set.get_source_id(source_index)) as TileSetAtlasSource
		for index in 0 if atlas == null else atlas.get_tiles_count():
			var at := atlas.get_tile_id(index)
			for variant in atlas.get_alternative_tiles_count(at):
				var data := atlas.get_tile_data(at, atlas.get_alternative_tile_id(at, variant))
				if Vector2i(data.terrain_set, data.terrain) == terrain:
					return true
	return false


func _check_tile_set(reply: _Reply) -> bool:
	if layer.tile_set == null or layer.tile_set.get_source_count() == 0:
		reply.fail(Codes.INVALID_ARGUMENT, NO_TILE_SET)
	return not reply.failed


static func _pack(source: int, atlas: Vector2i, alternative: int) -> int:
	return source << 48 | atlas.x << 32 | atlas.y << 16 | alternative


# Says what the TileSet has in place of this tile; empty if it has the tile.
func _hint_if_missing(source_id: int, atlas: Vector2i, alternative: int) -> String:
	var tile_set := layer.tile_set
	var known := PackedStringArray()
	if not tile_set.has_source(source_id):
		for index in tile_set.get_source_count():
			known.append(str(tile_set.get_source_id(index)))
		return "the TileSet's sources are " + Wording.listed(known)
	var source := tile_set.get_source(source_id)
	if not source.has_tile(atlas):
		for index in source.get_tiles_count():
			known.append('"%d,%d"' % [source.get_tile_id(index).x, source.get_tile_id(index).y])
		return "source %d has %s" % [source_id, Wording.listed(known, 24) if known else "none"]
	if alternative <= ALTERNATIVE and source.has_alternative_tile(atlas, alternative):
		return ""
	for index in source.get_alternative_tiles_count(atlas):
		known.append(str(source.get_alternative_tile_id(atlas, index)))
	return "its alternatives are " + Wording.listed(known)
