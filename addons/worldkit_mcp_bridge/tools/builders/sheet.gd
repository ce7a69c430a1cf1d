@tool
extends "../scene_edit.gd"
## An image that is cut into equal cells: the tiles of an atlas, or the frames of a sprite sheet.

const Limits := preload("../../generated/limits.gd")
const _SheetLayout := preload("../../generated/types/sheet_layout.gd")

var texture: Texture2D
var cell_size: Vector2i
var margins: Vector2i
var separation: Vector2i
## Columns and rows.
var size: Vector2i


## False if the image cannot be loaded or cut. The failure names [param size_argument] as the
## source of [param cell].
func cut(layout: _SheetLayout, cell: PackedInt64Array, size_argument: String) -> bool:
	cell_size = to_vector(cell)
	margins = to_vector(layout.margins)
	separation = to_vector(layout.separation)
	texture = _decode(layout.texture_path, "Texture2D", "texture_path")
	if _request.failed:
		return false
	var pixels := Vector2i(texture.get_size())
	var room := (pixels - margins + separation).maxi(0)
	size = Vector2i(Vector2(room) / Vector2(cell_size + separation))
	var start := "Cut by %s, the image of %s pixels has" % [cell_size, pixels]
	if count() == 0:
		_refuse("%s no cell. Check %s." % [start, size_argument])
	elif count() > Limits.ATLAS_TILES:
		var text := "%s %d cells; the limit is %d. Check %s."
		_request.fail(Codes.TOO_LARGE, text % [start, count(), Limits.ATLAS_TILES, size_argument])
	elif pixels % cell_size != Vector2i.ZERO and margins + separation == Vector2i.ZERO:
		_request.warn("%s pixels left over. Check %s." % [start, size_argument])
	return not _request.failed


## Zero for a pair that was left out.
static func to_vector(pair: PackedInt64Array) -> Vector2i:
	return Vector2i(pair[0], pair[1]) if pair else Vector2i.ZERO


func count() -> int:
	return size.x * size.y


## Cells are counted row by row.
func coordinates(index: int) -> Vector2i:
	return Vector2i(index % size.x, floori(float(index) / size.x))


func region(at: Vector2i) -> Rect2i:
	return Rect2i(margins + at * (cell_size + separation), cell_size)
