@tool
extends "../../scene_edit.gd"
## Answers godot_paint_cells: checks the whole call, then paints. The undo step keeps only the cells
## that were touched, so a small stroke on a large map stays cheap.

const CellReader := preload("../../../shared/cells/cell_reader.gd")
const _Grid := preload("../../../shared/cells/grid.gd")
const Limits := preload("../../../generated/limits.gd")
const _NamedValue := preload("../../../generated/types/named_value.gd")
const _PaintCells := preload("../../../generated/tools/paint_cells.gd")
const StrokeShapes := preload("stroke_shapes.gd")
const _TileGrid := preload("../../../shared/cells/tile_grid.gd")
const Wording := preload("../../../core/wording.gd")

## A terrain changes its neighbours, which are up to two cells away on isometric and hexagonal maps.
const TERRAIN_REACH := Vector3i(2, 2, 0)

var _grid: _Grid
var _fills: Array[_Fill] = []
var _painted := 0
var _terrain_cells := 0
var _changed := 0


func answer(args: _PaintCells._Args) -> _PaintCells._Result:
	_grid = CellReader.grid_of(_editable(args.node_path, ["TileMapLayer", "GridMap"]))
	if _grid == null:
		return null
	if args.map.is_empty() and args.strokes.is_empty() and not args.clear:
		_refuse("There is nothing to paint. Give map or strokes.")
	_plan_map(args)
	for index in args.strokes.size():
		if not _request.failed:
			_plan_stroke(args.strokes[index], "strokes[%d]" % index)
	if _request.failed:
		return null
	if args.clear:
		_paint_tile(_grid.used_cells(), _Grid.EMPTY)
	for fill in _fills:
		if fill.is_terrain:
			_paint_terrain(fill)
		else:
			_paint_tile(fill.cells, fill.tile)
	_request.say("Painted %d cell(s) of %s. %d changed." % [_painted, _grid.node.name, _changed])
	var used_region := _grid.to_region(_grid.used_box())
	return _PaintCells._Result.new(args.node_path, _painted, _changed, used_region)


func _plan_map(args: _PaintCells._Args) -> void:
	var origin := _grid.to_cell(args.origin, "origin", _request) if args.origin else Vector3i.ZERO
	var legend := _legend(args.legend)
	if not _check_count("".join(args.map).length()):
		return
	var start := origin
	var used: Dictionary[_Fill, bool] = {}
	for row in args.map:
		if row.is_empty() and _grid.dimensions == 3:
			start = Vector3i(origin.x, start.y + 1, origin.z)
			continue
		_grid.check_range(0, maxi(start.x + len(row) - 1, maxi(start.y, start.z)), "map", _request)
		var cell := start
		for symbol in row:
			var fill: _Fill = legend.get(symbol)
			if fill != null:
				fill.cells.append(cell)
				used[fill] = true
			elif symbol != _Grid.SKIP_SYMBOL:
				var text := "The map has %s, which the legend lacks. Add it there."
				_refuse(text % Wording.quoted(symbol))
				return
			cell.x += 1
		start += _grid.row_step
	var terrains: Array[_Fill] = []
	for fill in used:
		_count(fill, fill.cells.size())
		(terrains if fill.is_terrain else _fills).append(fill)
	# Terrains come last, so that they connect to what the map leaves around them.
	_fills.append_array(terrains)


func _legend(entries: Array[_NamedValue]) -> Dictionary[String, _Fill]:
	var legend: Dictionary[String, _Fill] = {}
	for entry in entries:
		var symbol := entry.name
		if symbol.length() != 1 or legend.has(symbol):
			var text := "The legend has %s. Each name must be one character, and appear once."
			_refuse(text % Wording.quoted(symbol))
		legend[symbol] = _fill_of(entry.value)
	legend.get_or_add(_Grid.EMPTY_SYMBOL, _Fill.new())
	return legend


func _plan_stroke(given: _PaintCells._Stroke, label: String) -> void:
	var shape := given.shape
	var fill := _fill_of(given.tile)
	var points: Array[Vector3i] = []
	for numbers: PackedInt64Array in given.points:
		points.append(_grid.to_cell(numbers, label, _request))
	if shape in [_PaintCells._Shape.RECT, _PaintCells._Shape.OUTLINE] and points.size() != 2:
		var text := "%s: a %s takes two points, its opposite corners."
		_refuse(text % [label, _PaintCells.SHAPE_WORDS[shape]])
	if not _request.failed and _count(fill, StrokeShapes.count(shape, points, _grid.row_step)):
		fill.cells = StrokeShapes.cells(shape, points, _grid.row_step)
		_fills.append(fill)


func _fill_of(tile: Variant) -> _Fill:
	var fill := _Fill.new()
	var text := _tile_text(tile)
	fill.is_terrain = _grid is _TileGrid and text.begins_with(_TileGrid.TERRAIN)
	if fill.is_terrain:
		fill.terrain = (_grid as _TileGrid).parse_terrain(text, _request)
	elif text != "erase":
		fill.tile = _grid.parse(text, _request)
	return fill


# An item's id may come as a number, and atlas coordinates as a list.
func _tile_text(tile: Variant) -> String:
	if tile is float:
		return str(tile).trim_suffix(".0")
	if tile is Array:
		var numbers: Array = tile
		return ",".join(PackedStringArray(numbers.map(_tile_text)))
	return str(tile).strip_edges().trim_prefix("[").trim_suffix("]")


# Adds a fill's cells to the totals. False if that passes a limit.
func _count(fill: _Fill, cells: int) -> bool:
	_painted += cells
	_terrain_cells += cells if fill.is_terrain else 0
	if _terrain_cells > Limits.TERRAIN_CELLS:
		var text := "One call paints at most %d cells with terrains. Split the work."
		_request.fail(Codes.TOO_LARGE, text % Limits.TERRAIN_CELLS)
	return _check_count(_painted)


func _check_count(cells: int) -> bool:
	if cells > Limits.PAINTED_CELLS:
		var text := "That is %d cells, and one call paints at most %d. Split the work."
		_request.fail(Codes.TOO_LARGE, text % [cells, Limits.PAINTED_CELLS])
	return not _request.failed


func _paint_tile(cells: Array[Vector3i], tile: int) -> void:
	var before := _grid.read(cells)
	var after := PackedInt64Array()
	after.resize(cells.size())
	after.fill(tile)
	if before != after:
		_drop_baked_meshes()
		_grid.write(cells, after)
		_changed += cells.size() - before.count(tile)
		_grid.record(_journal, cells, before, after)


func _paint_terrain(fill: _Fill) -> void:
	var nearby: Dictionary[Vector3i, bool] = {}
	for offset in _Grid.cells_in(-TERRAIN_REACH, TERRAIN_REACH):
		for cell in fill.cells:
			nearby[cell + offset] = true
	var cells: Array[Vector3i] = nearby.keys()
	var before := _grid.read(cells)
	(_grid as _TileGrid).write_terrain(fill.cells, fill.terrain)
	var after := _grid.read(cells)
	for index in cells.size():
		_changed += int(before[index] != after[index])
	if before != after:
		_grid.record(_journal, cells, before, after)
	var gaps := _grid.read(fill.cells).count(_Grid.EMPTY)
	if gaps > 0 and fill.terrain != _TileGrid.ERASER:
		_request.warn("%d cell(s) stay empty: the terrain has no tile for their neighbours." % gaps)


# Godot discards baked meshes with the first changed cell, and an undo must bring them back.
func _drop_baked_meshes() -> void:
	var map := _grid.node as GridMap
	var baked: Array = [] if map == null else map.get("baked_meshes")
	if not baked.is_empty():
		_journal.apply(map.set.bind("baked_meshes", []), map.set.bind("baked_meshes", baked))
		_journal.notes.gap = "It dropped a GridMap's baked meshes."
		var text := "The GridMap's baked meshes no longer fit, and were dropped. Bake them again."
		_request.warn(text)


## Cells that all get one tile, or one terrain.
class _Fill:
	var cells: Array[Vector3i] = []
	var tile := _Grid.EMPTY
	var is_terrain := false
	## The index of the terrain set, and of the terrain in it.
	var terrain := Vector2i.ZERO
