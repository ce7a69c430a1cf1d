@tool
extends RefCounted
## One or more frames as one picture that any client takes: in rows, and small enough.

const Limits := preload("../../generated/limits.gd")
const _Reply := preload("../../core/reply.gd")

const GAP := 4
const GAP_COLOR := Color.WHITE
const JPEG_QUALITY := 0.85
const SHRINKING := 0.8

var capacity: int
## The number of each frame that was added.
var frames := PackedInt64Array()

var _longest_side: int
var _columns: int
var _cells: Array[Image] = []


func _init(count: int, longest_side: int) -> void:
	capacity = count
	_longest_side = longest_side
	_columns = ceili(sqrt(count))


func add(image: Image, frame: int) -> void:
	var room := float(_longest_side - GAP * (_columns - 1)) / _columns
	var size := Vector2(image.get_size())
	size *= minf(floorf(room) / maxf(size.x, size.y), 1.0)
	image.convert(Image.FORMAT_RGB8)
	_resize(image, Vector2i(size.round()) if _cells.is_empty() else _cells[0].get_size())
	_cells.append(image)
	frames.append(frame)


## Adds the picture to [param reply], and returns its size.
func attach_to(reply: _Reply) -> Vector2i:
	var image := _compose()
	var mime_type := "image/png"
	var bytes := image.save_png_to_buffer()
	while bytes.size() > Limits.PICTURE_BYTES:
		if mime_type == "image/jpeg":
			_resize(image, Vector2i(image.get_size() * SHRINKING))
		mime_type = "image/jpeg"
		bytes = image.save_jpg_to_buffer(JPEG_QUALITY)
	reply.images.append({"mime_type": mime_type, "base64": Marshalls.raw_to_base64(bytes)})
	return image.get_size()


func _resize(image: Image, size: Vector2i) -> void:
	if size != image.get_size():
		image.resize(maxi(size.x, 1), maxi(size.y, 1), Image.INTERPOLATE_TRILINEAR)


func _compose() -> Image:
	var cell := _cells[0].get_size()
	var pitch := cell + Vector2i(GAP, GAP)
	var grid := Vector2i(mini(_columns, _cells.size()), ceili(float(_cells.size()) / _columns))
	var size := pitch * grid - Vector2i(GAP, GAP)
	var sheet := Image.create_empty(size.x, size.y, false, Image.FORMAT_RGB8)
	sheet.fill(GAP_COLOR)
	for index in _cells.size():
		var place := Vector2i(index % _columns, floori(float(index) / _columns))
		sheet.blit_rect(_cells[index], Rect2i(Vector2i.ZERO, cell), place * pitch)
	return sheet
