@tool
@abstract
extends RefCounted
## Reads and writes the cells of a TileMapLayer or a GridMap in one way. A cell is a Vector3i, whose
## z is 0 in 2D, and a tile is one integer. Methods take whole lists, because a GDScript call for
## each cell would be slow.

const Boxes := preload("../boxes.gd")
const _Change := preload("../../core/change.gd")
const Codes := preload("../../generated/codes.gd")
const _Grid := preload("grid.gd")
const _Journal := preload("../../core/journal.gd")
const _Reply := preload("../../core/reply.gd")
const Wording := preload("../../core/wording.gd")

const EMPTY := -1
## In a map of characters: a cell without a tile, and one that the map says nothing about.
const EMPTY_SYMBOL := "."
const SKIP_SYMBOL := " "
## Both kinds of node save a coordinate in 16 bits.
const MIN_COORDINATE := -32768
const MAX_COORDINATE := 32767

var node: Node
var dimensions := 2
## The step from one row of a map to the next.
var row_step := Vector3i(0, 1, 0)


## All cells between two corners, in the order of a map: x runs fastest, then z, then y.
static func cells_in(low: Vector3i, high: Vector3i) -> Array[Vector3i]:
	var found: Array[Vector3i] = []
	for y in range(low.y, high.y + 1):
		for z in range(low.z, high.z + 1):
			for x in range(low.x, high.x + 1):
				found.append(Vector3i(x, y, z))
	return found


@abstract func read(cells: Array[Vector3i]) -> PackedInt64Array


@abstract func write(cells: Array[Vector3i], tiles: PackedInt64Array) -> void


@abstract func used_cells() -> Array[Vector3i]


## The box around the used cells, counted in cells.
@abstract func used_box() -> AABB


## The tile that [param text] names, or a failure if there is none.
@abstract func parse(text: String, reply: _Reply) -> int


## The text that [method parse] takes back.
@abstract func describe(tile: int) -> String


## The texts of the tiles that can be painted, up to [param most] of them.
@abstract func palette(most: int) -> PackedStringArray


## Makes a change of [param cells] a step of the journal.
func record(
	journal: _Journal, cells: Array[Vector3i], before: PackedInt64Array, after: PackedInt64Array
) -> void:
	journal.record(_write.bind(self, cells, after), _write.bind(self, cells, before))
	var change := journal.notes.of_node(_Change._Kind.CELLS, node)
	change.details.cells = cells
	change.before.tiles = before
	change.after.tiles = after


func to_cell(numbers: PackedInt64Array, label: String, reply: _Reply) -> Vector3i:
	if numbers.size() != dimensions:
		var form := "[x, y]" if dimensions == 2 else "[x, y, z]"
		var text := "%s: a cell of a %s is %s, not %s."
		reply.fail(Codes.INVALID_ARGUMENT, text % [label, node.get_class(), form, numbers])
		return Vector3i.ZERO
	var sorted := numbers.duplicate()
	sorted.sort()
	check_range(sorted[0], sorted[-1], label, reply)
	return Vector3i(numbers[0], numbers[1], numbers[2] if dimensions == 3 else 0)


func check_range(lowest: int, highest: int, label: String, reply: _Reply) -> void:
	if lowest < MIN_COORDINATE or highest > MAX_COORDINATE:
		var text := "%s: Godot saves only cells from %d to %d. Stay within those."
		reply.fail(Codes.INVALID_ARGUMENT, text % [label, MIN_COORDINATE, MAX_COORDINATE])


func to_numbers(cell: Vector3i) -> PackedInt64Array:
	return [cell.x, cell.y, cell.z].slice(0, dimensions)


## A box as the schema gives it: its position and then its size, in one list.
func to_region(box: AABB) -> PackedInt64Array:
	return to_numbers(Vector3i(box.position)) + to_numbers(Vector3i(box.size))


# Static, since the undo history does not keep the object of a method alive.
static func _write(grid: _Grid, cells: Array[Vector3i], tiles: PackedInt64Array) -> void:
	grid.write(cells, tiles)
