@tool
extends "grid.gd"
## A GridMap's cells. A tile's integer holds the item's id and, in its lowest byte, the orientation.

const NUMBERS_PER_CELL := 3
const ORIENTATIONS := 24
const ORIENTATION := 0xff
## Degrees about Y → Godot's index of that orientation.
const TURNS: Dictionary[int, int] = {0: 0, 90: 16, 180: 10, 270: 22}
const NO_LIBRARY := (
	"This GridMap has no items. Use godot_build_mesh_library (server option --tools default,world),"
	+ ' or set its mesh_library to {"type": "MeshLibrary", "properties": {"item/0/name": "Floor",'
	+ ' "item/0/mesh": {"type": "BoxMesh"}}}.'
)

static var _tile_pattern := RegEx.create_from_string(
	r"(?s)^(?<item>.*?)(?:@(?<degrees>-?\d{1,3})|:(?<orientation>\d{1,2}))?$"
)
## The last map that was measured. A GridMap does not know the box around its cells, and working
## that out takes far longer than seeing that the cells are the same.
static var _measured_cells := PackedInt32Array()
static var _measured_box: AABB

var _map: GridMap


func _init(grid_map: GridMap) -> void:
	_map = grid_map
	node = _map
	dimensions = 3
	row_step = Vector3i(0, 0, 1)


func read(cells: Array[Vector3i]) -> PackedInt64Array:
	var tiles := PackedInt64Array()
	for cell in cells:
		var item := _map.get_cell_item(cell)
		tiles.append(EMPTY if item < 0 else item << 8 | _map.get_cell_item_orientation(cell))
	return tiles


func write(cells: Array[Vector3i], tiles: PackedInt64Array) -> void:
	for index in cells.size():
		_map.set_cell_item(cells[index], tiles[index] >> 8, tiles[index] & ORIENTATION)


func used_cells() -> Array[Vector3i]:
	return _map.get_used_cells()


func used_box() -> AABB:
	var stored := _stored_cells()
	if stored.is_empty():
		return AABB()
	if stored != _measured_cells:
		var box := Boxes.around(PackedVector3Array(_map.get_used_cells()))
		_measured_cells = stored
		_measured_box = AABB(box.position.round(), box.size.round() + Vector3.ONE)
	return _measured_box


func cell_count() -> int:
	return floori(float(_stored_cells().size()) / NUMBERS_PER_CELL)


func parse(text: String, reply: _Reply) -> int:
	var library := _map.mesh_library
	if library == null or library.get_item_list().is_empty():
		reply.fail(Codes.INVALID_ARGUMENT, NO_LIBRARY)
		return EMPTY
	var found := _tile_pattern.search(text)
	var name := found.get_string("item")
	var item := name.to_int() if name.is_valid_int() else library.find_item_by_name(name)
	var orientation := found.get_string("orientation").to_int()
	if found.names.has("degrees"):
		orientation = TURNS.get(posmod(found.get_string("degrees").to_int(), 360), ORIENTATIONS)
	if not Array(library.get_item_list()).has(item):
		var known := PackedStringArray()
		for id in library.get_item_list():
			known.append("%s (%d)" % [library.get_item_name(id), id])
		var parts := [Wording.quoted(name), Wording.listed(known, 24)]
		reply.fail(Codes.INVALID_VALUE, "There is no item %s: the MeshLibrary has %s." % parts)
	elif orientation >= ORIENTATIONS:
		var forms := "Turn it by @90, @180 or @270, or give an orientation from :0 to :23."
		reply.fail(Codes.INVALID_VALUE, "%s is no tile. %s" % [Wording.quoted(text), forms])
	return EMPTY if reply.failed else item << 8 | orientation


func describe(tile: int) -> String:
	var text := _item_text(tile >> 8)
	var orientation := tile & ORIENTATION
	if orientation == 0:
		return text
	var degrees: Variant = TURNS.find_key(orientation)
	return text + (":%d" % orientation if degrees == null else "@%d" % degrees)


func palette(most: int) -> PackedStringArray:
	var items := [] if _map.mesh_library == null else Array(_map.mesh_library.get_item_list())
	return PackedStringArray(items.slice(0, most).map(_item_text))


func _stored_cells() -> PackedInt32Array:
	return _map.get("data").cells


# The item's name, or its id if the name would be read as something else.
func _item_text(item: int) -> String:
	var library := _map.mesh_library
	if library != null and library.get_item_list().has(item):
		var name := library.get_item_name(item)
		var is_plain := name.is_valid_unicode_identifier() and name != "erase"
		if is_plain and library.find_item_by_name(name) == item:
			return name
	return str(item)
