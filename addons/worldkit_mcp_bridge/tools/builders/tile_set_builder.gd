@tool
extends "builder.gd"
## Answers godot_build_tile_set. A "rule" is one entry of its `tiles`, for a block of tiles.

const _BuildTileSet := preload("../../generated/tools/build_tile_set.gd")
const _Sheet := preload("sheet.gd")
const SpriteImages := preload("../../shared/space/sprite_images.gd")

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

var _sheet: _Sheet
var _tile_set := TileSet.new()
var _atlas := TileSetAtlasSource.new()
## The names of the terrains, which are all in one terrain set.
var _terrains := PackedStringArray()
var _tiles_named := 0


func answer(args: _BuildTileSet._Args) -> _BuildTileSet._Result:
	var layer := _editable(args.node_path, ["TileMapLayer"]) as TileMapLayer
	_sheet = _Sheet.new(_request)
	if layer == null or not _sheet.cut(args.sheet_layout, args.tile_size, "tile_size"):
		return null
	_cut_tiles()
	var custom_data := _declare_custom_data(args.tiles)
	if args.solid:
		_set_collision(_tiles_in(Rect2i(Vector2i.ZERO, _sheet.size)), "full", false, "solid")
	for index in args.tiles.size():
		if not _request.failed:
			_apply(args.tiles[index], custom_data[index], args.terrain_mode, "tiles[%d]" % index)
	_set_resource(layer, {"tile_set": _tile_set}, args.save_path)
	for cell in layer.get_used_cells():
		var is_known := _atlas.has_tile(layer.get_cell_atlas_coords(cell))
		if layer.get_cell_source_id(cell) != 0 or not is_known:
			_request.warn("Cells such as %s use tiles that the new TileSet lacks." % cell)
			break
	var count := _atlas.get_tiles_count()
	_request.say("Built a TileSet of %d tile(s) for %s." % [count, layer.name])
	var atlas_size := [_sheet.size.x, _sheet.size.y]
	return _BuildTileSet._Result.new(args.node_path, count, atlas_size, _terrains)


# The atlas is added to the TileSet last, or the TileSet would react to each new tile.
func _cut_tiles() -> void:
	_atlas.texture = _sheet.texture
	_atlas.texture_region_size = _sheet.cell_size
	_atlas.margins = _sheet.margins
	_atlas.separation = _sheet.separation
	var image := SpriteImages.pixels(_sheet.texture)
	for index in _sheet.count():
		var at := _sheet.coordinates(index)
		if image == null or not image.get_region(_sheet.region(at)).is_invisible():
			_atlas.create_tile(at)
	if _atlas.get_tiles_count() == 0:
		_refuse("The image is fully transparent. Give another.")
	_tile_set.tile_size = _sheet.cell_size
	_tile_set.add_source(_atlas)


func _apply(rule: _BuildTileSet._Tile, custom_data: Dictionary, mode: _Mode, label: String) -> void:
	var at := _Sheet.to_vector(rule.at)
	var block := Rect2i(at, Vector2i.ZERO).expand(_Sheet.to_vector(rule.to) if rule.has_to else at)
	block.size += Vector2i.ONE
	var is_inside := Rect2i(Vector2i.ZERO, _sheet.size).encloses(block)
	var tiles := _tiles_in(block if is_inside else Rect2i())
	if tiles.is_empty():
		var extent := "has %d by %d tiles, counted from 0" % [_sheet.size.x, _sheet.size.y]
		var parts := [label, "is transparent there" if is_inside else extent]
		_refuse("%s names no tile: the atlas %s." % parts)
	_tiles_named += tiles.size()
	if _tiles_named > Limits.RULED_TILES:
		var text := "The blocks in tiles add up to more than %d tiles. Use fewer or smaller ones."
		_request.fail(Codes.TOO_LARGE, text % Limits.RULED_TILES)
	_set_collision(tiles, rule.collision, rule.one_way, label)
	if rule.has_terrain:
		_set_terrain(tiles, rule, mode, label)
	elif rule.peering:
		_refuse("%s has peering. Give its terrain too." % label)
	for name: String in custom_data:
		var layer := _tile_set.get_custom_data_layer_by_name(name)
		var type := _tile_set.get_custom_data_layer_type(layer)
		for data: TileData in tiles.values():
			data.set_custom_data(name, type_convert(custom_data[name], type))


func _tiles_in(block: Rect2i) -> Dictionary[Vector2i, TileData]:
	var tiles: Dictionary[Vector2i, TileData] = {}
	for y in range(block.position.y, block.end.y):
		for x in range(block.position.x, block.end.x):
			if _atlas.has_tile(Vector2i(x, y)):
				tiles[Vector2i(x, y)] = _atlas.get_tile_data(Vector2i(x, y), 0)
	return tiles


func _set_collision(
	tiles: Dictionary[Vector2i, TileData], given: Variant, is_one_way: bool, label: String
) -> void:
	if not _is_given(given) and not is_one_way:
		return
	var points := _polygon(given if _is_given(given) else "full", label + ".collision")
	if not points.is_empty() and _tile_set.get_physics_layers_count() == 0:
		_tile_set.add_physics_layer()
	if _request.failed or _tile_set.get_physics_layers_count() == 0:
		return
	for data: TileData in tiles.values():
		data.set_collision_polygons_count(0, 0 if points.is_empty() else 1)
		if not points.is_empty():
			data.set_collision_polygon_points(0, 0, points)
			data.set_collision_polygon_one_way(0, 0, is_one_way)


func _set_terrain(
	tiles: Dictionary[Vector2i, TileData], rule: _BuildTileSet._Tile, mode: _Mode, label: String
) -> void:
	if _terrains.is_empty():
		_tile_set.add_terrain_set()
		_tile_set.set_terrain_set_mode(0, MODES[mode])
	if not _terrains.has(rule.terrain):
		_tile_set.add_terrain(0)
		_tile_set.set_terrain_name(0, _terrains.size(), rule.terrain)
		_terrains.append(rule.terrain)
	var terrain := _terrains.find(rule.terrain)
	var sides := NEIGHBOURS.keys().filter(_has_peering_bit.bind(mode))
	for side in rule.peering:
		if side not in sides:
			var text := "%s: with the terrain_mode %s, peering takes %s, not %s."
			var word := _BuildTileSet.TERRAIN_MODE_WORDS[mode]
			_refuse(text % [label, word, ", ".join(sides), Wording.quoted(side)])
	for at in tiles:
		tiles[at].terrain_set = 0
		tiles[at].terrain = terrain
		for side: String in sides:
			var bit: TileSet.CellNeighbor = NEIGHBOURS[side][0]
			var step: Vector2i = NEIGHBOURS[side][1]
			var connects := rule.peering.has(side) if rule.peering else tiles.has(at + step)
			tiles[at].set_terrain_peering_bit(bit, terrain if connects else -1)


static func _has_peering_bit(side: String, mode: _Mode) -> bool:
	var is_corner := side.contains("_")
	return mode != (_Mode.SIDES if is_corner else _Mode.CORNERS)


func _polygon(given: Variant, label: String) -> PackedVector2Array:
	if str(given) == "none":
		return []
	if str(given) == "full":
		return Boxes.corners(Rect2(_sheet.cell_size * -0.5, _sheet.cell_size))
	var decoded: Variant = _decode(given, "PackedVector2Array", label)
	var points: PackedVector2Array = [] if decoded == null else decoded
	if Geometry2D.triangulate_polygon(points).is_empty():
		var text := "%s is no polygon. Give three points or more, whose edges do not cross."
		_request.fail(Codes.INVALID_VALUE, text % label)
	return points


# Adds a custom data layer for each name, with the type of its values. Returns name → decoded value
# for each rule.
func _declare_custom_data(rules: Array[_BuildTileSet._Tile]) -> Array[Dictionary]:
	var types: Dictionary[String, int] = {}
	var decoded: Array[Dictionary] = []
	for rule in rules:
		decoded.append({})
		for entry in rule.custom_data:
			var name := entry.name
			var value: Variant = _decode(entry.value, "Variant", name)
			var both := [types.get(name, typeof(value)), typeof(value)]
			var are_numbers := TYPE_FLOAT in both and TYPE_INT in both
			types[name] = TYPE_FLOAT if are_numbers else typeof(value)
			if value == null or (both[0] != both[1] and not are_numbers):
				var text := "The custom data %s needs values of one type. Check them."
				_request.fail(Codes.INVALID_VALUE, text % name)
			decoded[-1][name] = value
	for name in types:
		var index := _tile_set.get_custom_data_layers_count()
		_tile_set.add_custom_data_layer()
		_tile_set.set_custom_data_layer_name(index, name)
		_tile_set.set_custom_data_layer_type(index, types[name] as Variant.Type)
	return decoded
