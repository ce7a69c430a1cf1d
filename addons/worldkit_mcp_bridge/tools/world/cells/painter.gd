@tool
extends RefCounted
## One call of godot_paint_cells: checks all of it, then paints. The journal keeps only the cells
## that were touched, so a small stroke on a large map stays cheap.

const AsciiMap := preload("../../../shared/cells/ascii_map.gd")
const Codes := preload("../../../generated/codes.gd")
const _Grid := preload("../../../shared/cells/grid.gd")
const _Journal := preload("../../../core/journal.gd")
const Limits := preload("../../../generated/limits.gd")
const _Reply := preload("../../../core/reply.gd")
const Shapes := preload("../../../shared/cells/shapes.gd")
const Terrains := preload("terrains.gd")
const _TileGrid := preload("../../../shared/cells/tile_grid.gd")
const Wording := preload("../../../core/wording.gd")

var _grid: _Grid
var _journal: _Journal
var _reply: _Reply
var _strokes: Array[_Stroke] = []
var _painted := 0
var _terrain_cells := 0
var _changed := 0


func _init(grid: _Grid, journal: _Journal, reply: _Reply) -> void:
	_grid = grid
	_journal = journal
	_reply = reply


func answer(args: Dictionary) -> void:
	var rows: Array = args.get("map", [])
	var strokes: Array = args.get("strokes", [])
	var is_clearing: bool = args.get("clear", false)
	if rows.is_empty() and strokes.is_empty() and not is_clearing:
		_reply.fail(Codes.INVALID_ARGUMENT, "There is nothing to paint. Give map or strokes.")
	_plan_map(rows, args)
	for index in strokes.size():
		var given: Dictionary = strokes[index]
		if not _reply.failed:
			_plan_stroke(given, "strokes[%d]" % index)
	if _reply.failed:
		return
	if is_clearing:
		_paint_tile(_grid.used_cells(), _Grid.EMPTY)
	for stroke in _strokes:
		if stroke.is_terrain:
			_paint_terrain(stroke)
		else:
			_paint_tile(stroke.cells, stroke.tile)
	var data := {"path": args.node_path, "painted": _painted, "changed": _changed}
	data.used_region = _grid.to_region(_grid.used_box())
	var text := "Painted %d cell(s) of %s. %d changed."
	_reply.succeed(text % [_painted, _grid.node.name, _changed], data)


func _plan_map(rows: Array, args: Dictionary) -> void:
	var length := 0
	for row: String in rows:
		length += row.length()
	var numbers: Array = args.get("origin", [])
	var origin := _grid.to_cell(numbers, "origin", _reply) if numbers else Vector3i.ZERO
	var entries: Array = args.get("legend", [])
	var legend := _legend(entries)
	if not _check_count(length):
		return
	var cells := AsciiMap.parse(_grid, rows, origin, _reply)
	var terrains: Array[_Stroke] = []
	for symbol in cells:
		if legend.has(symbol):
			var stroke := legend[symbol]
			stroke.cells = cells[symbol]
			_count(stroke, stroke.cells.size())
			(terrains if stroke.is_terrain else _strokes).append(stroke)
		elif symbol != AsciiMap.SKIP:
			var text := "The map has %s, which the legend lacks. Add it there."
			_reply.fail(Codes.INVALID_ARGUMENT, text % Wording.quoted(symbol))
	# Last, so that they connect to what the map leaves around them.
	_strokes.append_array(terrains)


func _legend(entries: Array) -> Dictionary[String, _Stroke]:
	var legend: Dictionary[String, _Stroke] = {}
	for entry: Dictionary in entries:
		var symbol: String = entry.name
		if symbol.length() != 1 or legend.has(symbol):
			var text := "The legend has %s. Each name must be one character, and appear once."
			_reply.fail(Codes.INVALID_ARGUMENT, text % Wording.quoted(symbol))
		legend[symbol] = _stroke_of(entry.get("value"))
	legend.get_or_add(AsciiMap.ERASE, _Stroke.new())
	return legend


func _plan_stroke(given: Dictionary, label: String) -> void:
	var shape: String = given.shape
	var stroke := _stroke_of(given.get("tile"))
	var points: Array[Vector3i] = []
	for numbers: Array in given.points:
		points.append(_grid.to_cell(numbers, label, _reply))
	if shape in ["rect", "outline"] and points.size() != 2:
		var text := "%s: a %s takes two points, its opposite corners."
		_reply.fail(Codes.INVALID_ARGUMENT, text % [label, shape])
	if not _reply.failed and _count(stroke, Shapes.count(shape, points, _grid.row_step())):
		stroke.cells = Shapes.cells(shape, points, _grid.row_step())
		_strokes.append(stroke)


func _stroke_of(tile: Variant) -> _Stroke:
	var stroke := _Stroke.new()
	var text := _tile_text(tile)
	stroke.is_terrain = _grid is _TileGrid and text.begins_with(_TileGrid.TERRAIN)
	if stroke.is_terrain:
		stroke.terrain = Terrains.find(_grid as _TileGrid, text, _reply)
	elif text != "erase":
		stroke.tile = _grid.parse(text, _reply)
	return stroke


# An item's id may come as a number, and atlas coordinates as a list.
func _tile_text(tile: Variant) -> String:
	if tile is float:
		return str(tile).trim_suffix(".0")
	if tile is Array:
		var numbers: Array = tile
		return ",".join(PackedStringArray(numbers.map(_tile_text)))
	return str(tile).strip_edges().trim_prefix("[").trim_suffix("]")


func _count(stroke: _Stroke, cells: int) -> bool:
	_painted += cells
	_terrain_cells += cells if stroke.is_terrain else 0
	if _terrain_cells > Limits.TERRAIN_CELLS:
		var text := "One call paints at most %d cells with terrains. Split the work."
		_reply.fail(Codes.TOO_LARGE, text % Limits.TERRAIN_CELLS)
	return _check_count(_painted)


func _check_count(cells: int) -> bool:
	if cells > Limits.PAINTED_CELLS:
		var text := "That is %d cells, and one call paints at most %d. Split the work."
		_reply.fail(Codes.TOO_LARGE, text % [cells, Limits.PAINTED_CELLS])
	return not _reply.failed


func _paint_tile(cells: Array[Vector3i], tile: int) -> void:
	var before := _grid.read(cells)
	var after := PackedInt64Array()
	after.resize(cells.size())
	after.fill(tile)
	if before != after:
		_drop_baked_meshes()
		_grid.write(cells, after)
		_record(cells, before, after, cells.size() - before.count(tile))


func _paint_terrain(stroke: _Stroke) -> void:
	var cells := Terrains.reach(stroke.cells)
	var before := _grid.read(cells)
	Terrains.paint(_grid.node as TileMapLayer, stroke.cells, stroke.terrain)
	var after := _grid.read(cells)
	var changed := 0
	for index in cells.size():
		changed += int(before[index] != after[index])
	if changed > 0:
		_record(cells, before, after, changed)
	var gaps := _grid.read(stroke.cells).count(_Grid.EMPTY)
	if gaps > 0 and stroke.terrain != Terrains.ERASER:
		_reply.warn("%d cell(s) stay empty: the terrain has no tile for their neighbours." % gaps)


func _record(
	cells: Array[Vector3i], before: PackedInt64Array, after: PackedInt64Array, changed: int
) -> void:
	_changed += changed
	_journal.record(_write.bind(_grid, cells, after), _write.bind(_grid, cells, before))


# Godot discards them with the first changed cell, and an undo must bring them back.
func _drop_baked_meshes() -> void:
	var map := _grid.node as GridMap
	var baked: Array = [] if map == null else map.get("baked_meshes")
	if not baked.is_empty():
		_journal.apply(map.set.bind("baked_meshes", []), map.set.bind("baked_meshes", baked))
		_reply.warn("The GridMap's baked meshes no longer fit, and were dropped. Bake them again.")


# A method of the grid itself would not keep the grid alive in the history.
static func _write(grid: _Grid, cells: Array[Vector3i], tiles: PackedInt64Array) -> void:
	grid.write(cells, tiles)


class _Stroke:
	var cells: Array[Vector3i] = []
	var tile := _Grid.EMPTY
	var is_terrain := false
	var terrain := Vector2i.ZERO
