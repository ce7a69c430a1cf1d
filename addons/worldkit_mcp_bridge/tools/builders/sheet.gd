@tool
extends RefCounted
## An image cut into equal cells, as the arguments of a request describe it.

const Codes := preload("../../generated/codes.gd")
const _Decoder := preload("../../shared/values/decoder.gd")
const Limits := preload("../../generated/limits.gd")
const _Request := preload("../request.gd")
const _Slot := preload("../../shared/values/slot.gd")

var texture: Texture2D
var cell_size: Vector2i
var margins: Vector2i
var separation: Vector2i
## Columns and rows.
var size: Vector2i


## Records a failure if the image cannot be loaded or cut so.
func _init(request: _Request, size_argument: String) -> void:
	cell_size = pair(request.args, size_argument)
	margins = pair(request.args, "margins")
	separation = pair(request.args, "separation")
	var slot := _Slot.new(_Slot.info_of_name("Texture2D"))
	texture = _Decoder.new(null, request).decode(request.args.texture_path, slot, "texture_path")
	if request.failed:
		return
	var pixels := Vector2i(texture.get_size())
	var room := (pixels - margins + separation).maxi(0)
	size = Vector2i(Vector2(room) / Vector2(cell_size + separation))
	var cut := "Cut by %s, the image of %s pixels has" % [cell_size, pixels]
	if count() == 0:
		request.fail(Codes.INVALID_ARGUMENT, "%s no cell. Check %s." % [cut, size_argument])
	elif count() > Limits.ATLAS_TILES:
		var text := "%s %d cells; the limit is %d. Check %s."
		request.fail(Codes.TOO_LARGE, text % [cut, count(), Limits.ATLAS_TILES, size_argument])
	elif pixels % cell_size != Vector2i.ZERO and margins + separation == Vector2i.ZERO:
		request.warn("%s pixels left over. Check %s." % [cut, size_argument])


static func pair(fields: Dictionary, name: String, omitted := Vector2i.ZERO) -> Vector2i:
	var numbers: PackedInt32Array = fields.get(name, [omitted.x, omitted.y])
	return Vector2i(numbers[0], numbers[1])


func count() -> int:
	return size.x * size.y


## Cells are counted row by row.
func coordinates(index: int) -> Vector2i:
	return Vector2i(index % size.x, floori(float(index) / size.x))


func region(at: Vector2i) -> Rect2i:
	return Rect2i(margins + at * (cell_size + separation), cell_size)
