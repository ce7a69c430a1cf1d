@tool
extends RefCounted
## Reads the cells of a TileMapLayer or a GridMap for godot_get_node.

const Codes := preload("../../generated/codes.gd")
const _GetNode := preload("../../generated/tools/get_node.gd")
const _Grid := preload("grid.gd")
const Limits := preload("../../generated/limits.gd")
const MeshGrid := preload("mesh_grid.gd")
const _Reply := preload("../../core/reply.gd")
const _TileGrid := preload("tile_grid.gd")

## Each row costs bytes of its own, so a tall and narrow region is cut as well.
const MAX_ROWS := 800
const PALETTE_SIZE := 96
## None needs escaping in JSON.
const SYMBOLS := "#=+*%@&$ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
## The letters of Latin Extended, for maps with more kinds of tile than that.
const MORE_SYMBOLS := 0x100
const MAX_KINDS := 250


## Null for a node without cells.
static func grid_of(node: Node) -> _Grid:
	if node is TileMapLayer:
		return _TileGrid.new(node as TileMapLayer)
	return MeshGrid.new(node as GridMap) if node is GridMap else null


## Fills in `used_region`, `palette` and `cells`. No [param region] means all the used cells.
static func add_to(
	result: _GetNode._Result, node: Node, region: PackedInt64Array, reply: _Reply
) -> void:
	var grid := grid_of(node)
	if grid == null:
		if not region.is_empty():
			var text := "A %s has no cells. Leave out region, or name a TileMapLayer or GridMap."
			reply.fail(Codes.INVALID_ARGUMENT, text % node.get_class())
		return
	var used := grid.used_box()
	result.used_region = grid.to_region(used)
	if region.is_empty():
		var palette := grid.palette(PALETTE_SIZE + 1)
		result.palette = palette.slice(0, PALETTE_SIZE)
		if palette.size() > PALETTE_SIZE:
			reply.warn("The palette lists only the first %d tiles." % PALETTE_SIZE)
	var box := used if region.is_empty() else _to_box(grid, region, reply)
	if reply.failed or not box.has_volume():
		return
	var origin := Vector3i(box.position)
	var size := _within_limit(Vector3i(box.size))
	if size != Vector3i(box.size):
		var text := "The map shows only the region %s, of at most %d cells. Give region for others."
		reply.warn(text % [grid.to_region(AABB(origin, size)), Limits.READ_CELLS])
	result.cells = _draw(grid, origin, size, reply)


# Rows of characters, with an empty row between the levels of a GridMap.
static func _draw(grid: _Grid, origin: Vector3i, size: Vector3i, reply: _Reply) -> _GetNode._Cells:
	var tiles := grid.read(_Grid.cells_in(origin, origin + size - Vector3i.ONE))
	var symbols: Dictionary[int, String] = {_Grid.EMPTY: _Grid.EMPTY_SYMBOL}
	var legend := {}
	var rows := PackedStringArray()
	for start in range(0, tiles.size(), size.x):
		if grid.dimensions == 3 and start > 0 and start % (size.x * size.z) == 0:
			rows.append("")
		var row := ""
		for tile in tiles.slice(start, start + size.x):
			if not symbols.has(tile) and legend.size() < MAX_KINDS:
				var next := legend.size()
				symbols[tile] = SYMBOLS[next] if next < len(SYMBOLS) else char(MORE_SYMBOLS + next)
				legend[symbols[tile]] = grid.describe(tile)
			row += symbols.get_or_add(tile, _Grid.SKIP_SYMBOL)
		rows.append(row)
	if symbols.size() > MAX_KINDS + 1:
		var text := "Only %d kinds of tile are shown, the rest as spaces. Read a smaller region."
		reply.warn(text % MAX_KINDS)
	return _GetNode._Cells.new(grid.to_numbers(origin), rows, legend)


static func _to_box(grid: _Grid, region: PackedInt64Array, reply: _Reply) -> AABB:
	var size := region.slice(grid.dimensions)
	if size.size() != grid.dimensions or Array(size).min() < 1:
		var is_flat := grid.dimensions == 2
		var form := "[x, y, width, height]" if is_flat else "[x, y, z, width, height, depth]"
		reply.fail(Codes.INVALID_ARGUMENT, "region must be %s, with sizes of 1 or more." % form)
		return AABB()
	var origin := grid.to_cell(region.slice(0, grid.dimensions), "region", reply)
	return AABB(origin, grid.to_cell(size, "region", reply).maxi(1))


# Trims the longest side first, so that what is left is compact.
static func _within_limit(size: Vector3i) -> Vector3i:
	while size.x * size.y * size.z > Limits.READ_CELLS:
		var axis := size.max_axis_index()
		size[axis] -= maxi(size[axis] >> 5, 1)
	while size.y * size.z > MAX_ROWS:
		var axis := Vector3i.AXIS_Y if size.y > size.z else Vector3i.AXIS_Z
		size[axis] -= maxi(size[axis] >> 5, 1)
	return size
