@tool
extends RefCounted
## Turns rows of characters into cells, and cells into rows of characters.

const _Grid := preload("grid.gd")
const _Reply := preload("../../core/reply.gd")

const ERASE := "."
const SKIP := " "
## None needs escaping in JSON.
const SYMBOLS := "#=+*%@&$ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
## The letters of Latin Extended, for maps with more kinds of tile than that.
const MORE_SYMBOLS := 0x100
const MAX_KINDS := 250


## Character → the cells that have it.
static func parse(
	grid: _Grid, rows: PackedStringArray, origin: Vector3i, reply: _Reply
) -> Dictionary[String, Array]:
	var cells: Dictionary[String, Array] = {}
	var start := origin
	for row in rows:
		if row.is_empty() and grid.dimensions == 3:
			start = Vector3i(origin.x, start.y + 1, origin.z)
			continue
		grid.check_range(0, maxi(start.x + row.length() - 1, maxi(start.y, start.z)), "map", reply)
		var cell := start
		for symbol in row:
			if not cells.has(symbol):
				cells[symbol] = [] as Array[Vector3i]
			cells[symbol].append(cell)
			cell.x += 1
		start += grid.row_step()
	return cells


## The rows for the [param tiles] of a box of [param size], which come in the order of
## [method parse]. Fills [param legend] with character → tile.
static func render(
	grid: _Grid, tiles: PackedInt64Array, size: Vector3i, legend: Dictionary, reply: _Reply
) -> PackedStringArray:
	var symbols: Dictionary[int, String] = {_Grid.EMPTY: ERASE}
	var rows := PackedStringArray()
	for start in range(0, tiles.size(), size.x):
		if grid.dimensions == 3 and start > 0 and start % (size.x * size.z) == 0:
			rows.append("")
		var row := ""
		for tile in tiles.slice(start, start + size.x):
			if not symbols.has(tile):
				symbols[tile] = _symbol(legend.size())
				if symbols[tile] != SKIP:
					legend[symbols[tile]] = grid.describe(tile)
			row += symbols[tile]
		rows.append(row)
	if symbols.size() > MAX_KINDS + 1:
		var text := "Only %d kinds of tile are shown, the rest as spaces. Read a smaller region."
		reply.warn(text % MAX_KINDS)
	return rows


static func _symbol(index: int) -> String:
	if index >= MAX_KINDS:
		return SKIP
	return SYMBOLS[index] if index < SYMBOLS.length() else char(MORE_SYMBOLS + index)
