@tool
extends RefCounted
## Pictures of the assets that are made of images: a texture, a TileSet and SpriteFrames.

const _Args := preload("../../generated/tools/screenshot.gd")._Args
const _Board := preload("board.gd")
const Codes := preload("../../generated/codes.gd")
const _Drawing := preload("../../shared/pictures/parts/drawing.gd")
const Limits := preload("../../generated/limits.gd")
const _NumberedGrid := preload("../../shared/pictures/numbered_grid.gd")
const Poses := preload("poses.gd")
const _Task := preload("../../editor/state/task.gd")
const _TileAtlases := preload("tile_atlases.gd")
const _Wishes := preload("../../shared/pictures/wishes.gd")
const Wording := preload("../../core/wording.gd")

const NUMBER_ROOM := Vector2(36, 18)
## The longest side to which a frame is enlarged.
const FRAME_SIDE := 240.0
const NOISE_WAIT_MSEC := 5000

var board: _Board
## What the message adds, with a leading space.
var summary := ""
## The part of an image that is shown.
var area := Rect2()

var _args: _Args
var _wishes: _Wishes
var _task: _Task


static func can_show(resource: Resource) -> bool:
	var types := ["Texture2D", "Image", "BitMap", "Gradient", "SpriteFrames"]
	return types.any(resource.is_class) or resource is TileSet or resource is TileSetAtlasSource


func _init(args: _Args, wishes: _Wishes, task: _Task) -> void:
	_args = args
	_wishes = wishes
	_task = task
	board = _Board.new(args.size, task)


## Null after a failure.
func show(resource: Resource) -> Image:
	var drawing: _Drawing
	if _wishes.has_camera():
		_task.fail(Codes.INVALID_ARGUMENT, "This is flat, and camera is for 3D. Give area.")
	elif resource is SpriteFrames:
		drawing = _draw_frames(resource as SpriteFrames)
	elif resource is TileSet or resource is TileSetAtlasSource:
		board.inset = NUMBER_ROOM
		var atlases := _TileAtlases.new(resource, _wishes, _task)
		drawing = atlases.draw(board)
		summary = atlases.summary
	else:
		var texture := _texture_of(resource)
		if await _is_generated(texture):
			drawing = _draw_image(texture)
	return null if drawing == null else drawing.finish()


static func _texture_of(resource: Resource) -> Texture2D:
	if resource is Gradient:
		var strip := GradientTexture2D.new()
		strip.gradient = resource
		strip.width = 256
		return strip
	if resource is BitMap:
		return ImageTexture.create_from_image((resource as BitMap).convert_to_image())
	return ImageTexture.create_from_image(resource as Image) if resource is Image else resource


# Gradients are drawn at the end of the frame, and noise on a thread.
func _is_generated(texture: Texture2D) -> bool:
	var deadline := Time.get_ticks_msec() + NOISE_WAIT_MSEC
	var is_noise := texture is NoiseTexture2D and (texture as NoiseTexture2D).noise != null
	while await _task.next_frame("the texture") and is_noise and texture.get_image() == null:
		if Time.get_ticks_msec() > deadline:
			_task.fail(Codes.TIMEOUT, "The noise is still being made. Try again.")
	if texture == null or texture.get_width() == 0 or texture.get_height() == 0:
		_task.fail(Codes.NO_PICTURE, "The texture has no pixels. Give it an image and a size.")
	return not _task.failed


func _draw_image(texture: Texture2D) -> _Drawing:
	var size := texture.get_size()
	var whole := Rect2(Vector2.ZERO, size)
	area = whole.intersection(_wishes.area) if _wishes.area.has_area() else whole
	if not area.has_area():
		var text := "area lies outside the image, which has %d × %d pixels."
		_task.fail(Codes.INVALID_ARGUMENT, text % [size.x, size.y])
		return null
	board.inset = NUMBER_ROOM
	board.add("", area.size)
	var drawing := board.lay_out(INF)
	if drawing == null:
		return null
	drawing.image(texture, board.places[0], area)
	var grid := _NumberedGrid.new() if _wishes.grid == null else _wishes.grid
	grid.is_ruler = _wishes.grid == null
	grid.inset = NUMBER_ROOM
	grid.draw(drawing, area, board.places[0])
	summary = " It has %d × %d pixels" % [size.x, size.y]
	if grid.is_ruler:
		summary += ", which the numbers count."
		return drawing
	grid.number_cells(drawing, size, area, board.places[0])
	var count := grid.counts(size)
	summary += ": %d column(s) and %d row(s) of whole cells." % [count.x, count.y]
	var rest := size - grid.margin - Vector2(count) * (grid.cell + grid.gap)
	if rest.x > grid.margin.x or rest.y > grid.margin.y:
		var text := (
			"The grid leaves %d pixel(s) over at the right and %d below. Is it the right one?"
		)
		_task.warn(text % [maxf(rest.x, 0), maxf(rest.y, 0)])
	return drawing


func _draw_frames(frames: SpriteFrames) -> _Drawing:
	var names := frames.get_animation_names()
	if _args.has_animation:
		Poses.check_name(_args.animation, names, _task)
		names = [_args.animation]
	var textures: Array[Texture2D] = []
	var told := PackedStringArray()
	var total := 0
	var most_each := maxi(floori(float(Limits.PICTURE_PANELS) / maxi(names.size(), 1)), 1)
	var longest := 1.0
	for name in PackedStringArray() if _task.failed else names:
		var count := frames.get_frame_count(name)
		total += count
		told.append(
			"%s: %d at %s fps" % [name, count, String.num(frames.get_animation_speed(name))]
		)
		var shown := mini(mini(count, most_each), Limits.PICTURE_PANELS - textures.size())
		for step in shown:
			var index := floori(float(step) * count / shown)
			var texture := frames.get_frame_texture(name, index)
			var size := Vector2.ONE if texture == null else texture.get_size()
			longest = maxf(longest, maxf(size.x, size.y))
			textures.append(texture)
			var caption := "%s %d" % [name, index] if index == 0 else str(index)
			board.add(caption + (" (empty)" if texture == null else ""), size, index == 0)
	if textures.is_empty():
		_task.fail(Codes.NO_PICTURE, "There are no frames to show. Add some first.")
		return null
	if total > textures.size():
		var text := "Only %d of %d frames are shown, evenly spaced. Name one animation for more."
		_task.warn(text % [textures.size(), total])
	if _wishes.area.has_area() or _wishes.grid != null:
		_task.warn("area and grid do not apply to frames. Give the path of their sheet.")
	summary = " Frames of %s." % Wording.listed(told, 20)
	var drawing := board.lay_out(maxf(FRAME_SIDE / longest, 1))
	for index in textures.size() if drawing != null else 0:
		if textures[index] != null:
			drawing.image(textures[index], board.places[index])
	return drawing
