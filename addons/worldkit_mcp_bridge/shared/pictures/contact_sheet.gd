@tool
extends RefCounted
## One or more frames as one picture that any client takes: in rows, and small enough.

const Limits := preload("../../generated/limits.gd")
const _Reply := preload("../../core/reply.gd")
const _Screenshot := preload("../../generated/tools/screenshot.gd")
const _WindowFrame := preload("../space/window_frame.gd")

const NO_GAME_WINDOW := (
	"The game runs headless, where nothing is drawn, so there is no picture."
	+ " Play it without headless, from an editor with a window or one that --launch gave Xvfb."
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
var _window_warning := ""


func _init(count: int, longest_side: int) -> void:
	capacity = count
	_longest_side = longest_side
	_columns = ceili(sqrt(count))


## What the player sees.
static func window_image(window: Window) -> Image:
	return _WindowFrame.new(window).show(screen_image(window))


## All of the game's screen, whatever part of it the window has room for.
static func screen_image(window: Window) -> Image:
	# A frozen or minimised game has not drawn its present state.
	RenderingServer.force_draw(false)
	var image := window.get_texture().get_image()
	image.convert(Image.FORMAT_RGB8)
	if window.use_hdr_2d:
		image.linear_to_srgb()
	return image


static func has_gpu_particles(top: Node) -> bool:
	var emitters := top.find_children("*", "GPUParticles2D", true, false)
	emitters += top.find_children("*", "GPUParticles3D", true, false)
	if top is GPUParticles2D or top is GPUParticles3D:
		emitters.append(top)
	var is_on := func(it: Node) -> bool:
		return it.get(&"emitting") and it.call(&"is_visible_in_tree")
	return emitters.any(is_on)


## They move only in frames that are drawn, and a launched editor and its games draw few.
static func warn_of_particles(top: Node, reply: _Reply) -> void:
	if not RenderingServer.render_loop_enabled and has_gpu_particles(top):
		reply.warn("GPU particles stand still here, and may be missing. Give their scene as path.")


## [param pixels] of a picture [param width] wide, in [param result], which may have had to shrink.
static func scaled(pixels: PackedInt64Array, width: float, result: _Screenshot._Result) -> Array:
	return Array(pixels).map(func(at: int) -> int: return roundi(at * result.width / width))


## The longest side that a frame may have.
func room() -> int:
	return floori(float(_longest_side - GAP * (_columns - 1)) / _columns)


func add(image: Image, frame: int) -> void:
	var size := Vector2(image.get_size())
	size *= minf(room() / maxf(size.x, size.y), 1.0)
	image.convert(Image.FORMAT_RGB8)
	var cell := Vector2i(size.round()).maxi(1) if _cells.is_empty() else _cells[0].get_size()
	image.resize(cell.x, cell.y, Image.INTERPOLATE_TRILINEAR)
	_cells.append(image)
	frames.append(frame)


## Adds what the game's window shows.
func add_window(window: Window, frame: int) -> void:
	add(window_image(window), frame)
	_window_warning = _WindowFrame.new(window).warning()


## Adds the picture to [param reply], and returns its size.
func attach_to(reply: _Reply) -> _Screenshot._Result:
	if not Engine.is_editor_hint():
		warn_of_particles((Engine.get_main_loop() as SceneTree).root, reply)
	if _window_warning:
		reply.warn(_window_warning)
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
