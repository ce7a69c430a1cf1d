@tool
extends RefCounted
## Draws the atlases of a TileSet, with each tile's coordinates as godot_paint_cells takes them.

const _Board := preload("board.gd")
const Boxes := preload("../../shared/boxes.gd")
const Codes := preload("../../generated/codes.gd")
const _Drawing := preload("../../shared/pictures/parts/drawing.gd")
const _FlatShapes := preload("../../shared/pictures/overlays/flat_shapes.gd")
const Limits := preload("../../generated/limits.gd")
const _NumberedGrid := preload("../../shared/pictures/numbered_grid.gd")
const _Reply := preload("../../core/reply.gd")
const _ShapeTally := preload("../../shared/pictures/overlays/shape_tally.gd")
const _Wishes := preload("../../shared/pictures/wishes.gd")
const Wording := preload("../../core/wording.gd")

const NO_TILE := Color(0.12, 0.12, 0.14, 0.75)
## The longest side to which a tile is enlarged.
const TILE_SIDE := 160.0
## Pixels by which a shape that fills its cell stays inside the border, so that both can be seen.
const SHAPE_INSET := 2.0
## The share of its size that it keeps in a small cell.
const LEAST_SHAPE := 0.85

## What the message adds, with a leading space.
var summary := ""

## Null for an atlas on its own.
var _tile_set: TileSet
var _atlases: Dictionary[String, TileSetAtlasSource] = {}
var _is_one_of_many: bool
var _wishes: _Wishes
var _reply: _Reply
var _tally := _ShapeTally.new()


## [param resource] is a TileSet, or one of its atlases.
func _init(resource: Resource, wishes: _Wishes, reply: _Reply) -> void:
	_wishes = wishes
	_reply = reply
	_tile_set = resource as TileSet
	var others := PackedStringArray()
	if _tile_set == null and (resource as TileSetAtlasSource).texture != null:
		_atlases["atlas"] = resource
	for index in 0 if _tile_set == null else _tile_set.get_source_count():
		var id := _tile_set.get_source_id(index)
		var atlas := _tile_set.get_source(id) as TileSetAtlasSource
		if atlas == null or atlas.texture == null or _atlases.size() >= Limits.PICTURE_PANELS:
			others.append(str(id))
		else:
			_atlases["source %d" % id] = atlas
	_is_one_of_many = _atlases.size() > 1
	if others:
		var text := "Not shown: source %s, with scenes as tiles, no texture, or no room."
		reply.warn(text % Wording.listed(others))
	if _tile_set == null and wishes.wants_shapes():
		reply.warn("Overlays need the whole TileSet, which has the layers.")


## Null after a failure.
func draw(board: _Board) -> _Drawing:
	var smallest_tile := INF
	var tiles := 0
	for name: String in _atlases.keys():
		var atlas := _atlases[name]
		if not _area_of(atlas).has_area():
			_atlases.erase(name)
			continue
		var file := atlas.texture.resource_path.get_file()
		board.add(name if "::" in file or not file else name + ": " + file, _area_of(atlas).size)
		smallest_tile = minf(smallest_tile, Vector2(atlas.texture_region_size).length())
		tiles += atlas.get_tiles_count()
	if _atlases.is_empty():
		_reply.fail(Codes.NO_PICTURE, "There is no atlas with a texture to show here.")
		return null
	var drawing := board.lay_out(maxf(TILE_SIDE * sqrt(2) / smallest_tile, 1))
	for index in _atlases.size() if drawing != null else 0:
		var atlas: TileSetAtlasSource = _atlases.values()[index]
		_draw_atlas(drawing, atlas, board.places[index], board.inset)
	summary = ' %d tile(s); a tile is "source:x,y", and dark cells have none.' % tiles
	if _tile_set != null and _wishes.wants_shapes():
		summary += " " + _tally.legend()
	return drawing


func _area_of(atlas: TileSetAtlasSource) -> Rect2:
	var whole := Rect2(Vector2.ZERO, atlas.texture.get_size())
	if _wishes.area.has_area():
		return whole.intersection(_wishes.area)
	if _is_one_of_many and atlas.get_tiles_count() > 0:
		# Many atlases may each use a corner of the same image.
		var used := atlas.get_tile_texture_region(atlas.get_tile_id(0))
		for index in atlas.get_tiles_count():
			used = used.merge(atlas.get_tile_texture_region(atlas.get_tile_id(index)))
		return whole.intersection(used)
	return whole


func _draw_atlas(
	drawing: _Drawing, atlas: TileSetAtlasSource, place: Rect2, inset: Vector2
) -> void:
	var area := _area_of(atlas)
	var to_sheet := Transform2D(0, -area.position).scaled(place.size / area.size)
	to_sheet.origin += place.position
	var tiles: Dictionary[Vector2i, Rect2] = {}
	drawing.image(atlas.texture, place, area)
	drawing.shade(place, NO_TILE)
	for index in atlas.get_tiles_count():
		var at := atlas.get_tile_id(index)
		var region := Rect2(atlas.get_tile_texture_region(at))
		var seen := region.intersection(area)
		if seen.has_area():
			drawing.image(atlas.texture, to_sheet * seen, seen)
			tiles[at] = region
	var grid := _NumberedGrid.new(atlas.texture_region_size)
	grid.gap = atlas.separation
	grid.margin = atlas.margins
	grid.inset = inset
	grid.has_lines = false
	grid.draw(drawing, area, place)
	for at in tiles:
		var border := (to_sheet * tiles[at]).intersection(place)
		drawing.outline(Boxes.corners(border), _NumberedGrid.LINE)
	for at in tiles:
		var rect := (to_sheet * tiles[at]).intersection(place)
		if _tile_set != null and _wishes.wants_shapes():
			var tile := atlas.get_tile_data(at, 0)
			var middle := tiles[at].get_center() + Vector2(tile.texture_origin)
			var size := (to_sheet * tiles[at]).size
			var shrink := (Vector2.ONE - Vector2.ONE * 2 * SHAPE_INSET / size).maxf(LEAST_SHAPE)
			_draw_shapes(drawing, tile, to_sheet.translated_local(middle).scaled_local(shrink))
		var text := "%d,%d" % [at.x, at.y]
		var room := _Drawing.label_size(text) * Vector2(1.2, 2.5)
		if rect.size.x >= room.x and rect.size.y >= room.y:
			drawing.label(text, rect.position + Vector2.ONE)


func _draw_shapes(drawing: _Drawing, tile: TileData, place: Transform2D) -> void:
	var shapes := _FlatShapes.new(drawing, _tally)
	if _wishes.shows_navigation:
		shapes.add_tile_navigation(tile, _tile_set, place, true)
	if _wishes.shows_collision:
		shapes.add_tile_collision(tile, _tile_set, place, true)
