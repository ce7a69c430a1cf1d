@tool
extends "builder.gd"
## Answers godot_build_tile_set. A "rule" is one entry of its `tiles`, for a block of tiles.

const Boxes := preload("../../shared/boxes.gd")
const _BuildTileSet := preload("../../generated/tools/build_tile_set.gd")
const Limits := preload("../../generated/limits.gd")
const _Sheet := preload("sheet.gd")
const SpriteImages := preload("../../shared/space/sprite_images.gd")
const _TileTerrains := preload("tile_terrains.gd")

var _sheet: _Sheet
var _tile_set := TileSet.new()
var _atlas := TileSetAtlasSource.new()
var _terrains: _TileTerrains
var _tiles_named := 0


func answer(args: _BuildTileSet._Args) -> _BuildTileSet._Result:
	var layer := _editable(args.node_path, ["TileMapLayer"]) as TileMapLayer
	if layer == null:
		return null
	_sheet = _Sheet.new(args.sheet_layout, args.tile_size, "tile_size", _request)
	_terrains = _TileTerrains.new(_tile_set, args.terrain_mode, _request)
	if _request.failed:
		return null
	_cut_tiles()
	var custom_data := _declare_custom_data(args.tiles)
	if args.solid:
		_set_collision(_tiles_in(Rect2i(Vector2i.ZERO, _sheet.size)), "full", false, "solid")
	for index in args.tiles.size():
		if not _request.failed:
			_apply(args.tiles[index], custom_data[index], "tiles[%d]" % index)
	_set_resource(layer, {"tile_set": _tile_set}, args.save_path)
	_warn_of_lost_tiles(layer)
	var count := _atlas.get_tiles_count()
	_request.say("Built a TileSet of %d tile(s) for %s." % [count, layer.name])
	var atlas_size := [_sheet.size.x, _sheet.size.y]
	return _BuildTileSet._Result.new(args.node_path, count, atlas_size, _terrains.names)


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


func _apply(rule: _BuildTileSet._Tile, custom_data: Dictionary, label: String) -> void:
	var at := _Sheet.to_vector(rule.at)
	var block := Rect2i(at, Vector2i.ZERO).expand(_Sheet.to_vector(rule.to) if rule.has_to else at)
	block.size += Vector2i.ONE
	var is_inside := Rect2i(Vector2i.ZERO, _sheet.size).encloses(block)
	var tiles: Dictionary[Vector2i, TileData] = {}
	if is_inside:
		tiles = _tiles_in(block)
	if tiles.is_empty():
		var extent := "has %d by %d tiles, counted from 0" % [_sheet.size.x, _sheet.size.y]
		var parts := [label, "is transparent there" if is_inside else extent]
		_refuse("%s names no tile: the atlas %s." % parts)
	_tiles_named += tiles.size()
	if _tiles_named > Limits.RULED_TILES:
		var text := "The blocks in tiles add up to more than %d tiles. Use fewer or smaller ones."
		_request.fail(Codes.TOO_LARGE, text % Limits.RULED_TILES)
	_set_collision(tiles, rule.collision, rule.one_way, label)
	_terrains.apply(tiles, rule, label)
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


func _warn_of_lost_tiles(layer: TileMapLayer) -> void:
	for cell in layer.get_used_cells():
		var is_known := _atlas.has_tile(layer.get_cell_atlas_coords(cell))
		if layer.get_cell_source_id(cell) != 0 or not is_known:
			_request.warn("Cells such as %s use tiles that the new TileSet lacks." % cell)
			return
