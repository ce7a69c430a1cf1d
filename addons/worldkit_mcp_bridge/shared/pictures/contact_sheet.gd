@tool
extends RefCounted
## One or more frames as one picture that any client takes: in rows, and small enough.

const Limits := preload("../../generated/limits.gd")
const _Reply := preload("../../core/reply.gd")
const _Screenshot := preload("../../generated/tools/screenshot.gd")

const NO_GAME_WINDOW := (
	"The game runs headless, where nothing is drawn, so there is no picture."
	+ " Play it from an editor with a window (on a server, under xvfb-run)."
)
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
	var cell := Vector2i(size.round()).maxi(1) if _cells.is_empty() else _cells[0].get_size()
	image.resize(cell.x, cell.y, Image.INTERPOLATE_TRILINEAR)
	_cells.append(image)
	frames.append(frame)


## Adds what the game's window shows.
func add_window(window: Window, frame: int) -> void:
	add(window_image(window), frame)


static func window_image(window: Window) -> Image:
	# A frozen or minimised game has not drawn its present state.
	RenderingServer.force_draw(false)
	var image := window.get_texture().get_image()
	image.convert(Image.FORMAT_RGB8)
	if window.use_hdr_2d:
		image.linear_to_srgb()
	return image


## Adds the picture to [param reply], and returns its size.
func attach_to(reply: _Reply) -> _Screenshot._Result:
	var image := _compose()
	var mime_type := "image/png"
	var bytes := image.save_png_to_buffer()
	while bytes.size() > Limits.PICTURE_BYTES:
		if mime_type == "image/jpeg":
			var size := Vector2i(image.get_size() * SHRINKING).maxi(1)
			image.resize(size.x, size.y, Image.INTERPOLATE_TRILINEAR)
		mime_type = "image/jpeg"
		bytes = image.save_jpg_to_buffer(JPEG_QUALITY)
	reply.images.append({"mime_type": mime_type, "base64": Marshalls.raw_to_base64(bytes)})
	return _Screenshot._Result.new(image.get_width(), image.get_height())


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
