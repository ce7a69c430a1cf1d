@tool
extends RefCounted
## A sheet on which images are laid out, with lines and labels over them.

const _RenderParts := preload("render_parts.gd")

const PAPER := Color(0.12, 0.12, 0.14)
const LABEL_GROUND := Color(0, 0, 0, 0.7)
const FONT_SIZE := 13
const LABEL_HEIGHT := 16
const LABEL_PADDING := 2
const CHECKS: Array[Color] = [Color(0.42, 0.42, 0.42), Color(0.5, 0.5, 0.5)]
const CHECK_SIDE := 8

var size: Vector2i
## The canvas item over the images.
var marks: RID

var _parts := _RenderParts.new()
var _viewport := _parts.keep(RenderingServer.viewport_create())
var _canvas := _parts.keep(RenderingServer.canvas_create())
var _images: RID
var _checks: Texture2D
## The renderer only refers to them.
var _textures: Array[Texture2D] = []


## With [param is_enlarging], the pixels of images stay sharp.
func _init(sheet_size: Vector2i, is_enlarging: bool) -> void:
	size = sheet_size
	RenderingServer.viewport_set_size(_viewport, size.x, size.y)
	RenderingServer.viewport_set_disable_3d(_viewport, true)
	RenderingServer.viewport_attach_canvas(_viewport, _canvas)
	_images = _add_item(0)
	marks = _add_item(1)
	var filter := RenderingServer.CANVAS_ITEM_TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	if is_enlarging:
		filter = RenderingServer.CANVAS_ITEM_TEXTURE_FILTER_NEAREST
	RenderingServer.canvas_item_set_default_texture_filter(_images, filter)
	RenderingServer.canvas_item_add_rect(_images, Rect2(Vector2.ZERO, size), PAPER)


static func label_size(text: String) -> Vector2:
	var font := ThemeDB.fallback_font
	var width := font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, FONT_SIZE).x
	return Vector2(ceilf(width) + 2 * LABEL_PADDING, LABEL_HEIGHT)


## Draws the [param part] of [param texture], or all of it, on checks that show what is clear.
func image(texture: Texture2D, place: Rect2, part := Rect2()) -> void:
	_textures.append(texture)
	RenderingServer.canvas_item_add_texture_rect(_images, place, _checked().get_rid(), true)
	var whole := Rect2(Vector2.ZERO, texture.get_size())
	texture.draw_rect_region(_images, place, part if part.has_area() else whole)


## Dims the images so far, and not those that follow.
func shade(rect: Rect2, color: Color) -> void:
	RenderingServer.canvas_item_add_rect(_images, rect, color)


func fill(rect: Rect2, color: Color) -> void:
	RenderingServer.canvas_item_add_rect(marks, rect, color)


func line(from: Vector2, to: Vector2, color: Color, width := -1.0) -> void:
	RenderingServer.canvas_item_add_line(marks, from, to, color, width)


func outline(points: PackedVector2Array, color: Color) -> void:
	RenderingServer.canvas_item_add_polyline(marks, points + points.slice(0, 1), [color])


## Outlines the polygon, and tints it unless it crosses itself.
func polygon(points: PackedVector2Array, color: Color, opacity: float) -> void:
	var corners := Geometry2D.triangulate_polygon(points)
	if corners:
		var tint := Color(color, opacity)
		RenderingServer.canvas_item_add_triangle_array(marks, corners, points, [tint])
	if points.size() > 1:
		outline(points, color)


func label(text: String, corner: Vector2, color := Color.WHITE) -> void:
	const BASELINE := 13
	var rect := Rect2(corner.round(), label_size(text))
	fill(rect, LABEL_GROUND)
	var start := rect.position + Vector2(LABEL_PADDING, BASELINE)
	var font := ThemeDB.fallback_font
	font.draw_string(marks, start, text, HORIZONTAL_ALIGNMENT_LEFT, -1, FONT_SIZE, color)


func finish() -> Image:
	return _RenderParts.draw(_viewport, true)


func _add_item(index: int) -> RID:
	var item := _parts.keep(RenderingServer.canvas_item_create())
	RenderingServer.canvas_item_set_parent(item, _canvas)
	RenderingServer.canvas_item_set_draw_index(item, index)
	return item


func _checked() -> Texture2D:
	if _checks == null:
		var tile := Image.create_empty(2 * CHECK_SIDE, 2 * CHECK_SIDE, false, Image.FORMAT_RGB8)
		tile.fill(CHECKS[0])
		for at: int in [0, CHECK_SIDE]:
			tile.fill_rect(Rect2i(at, at, CHECK_SIDE, CHECK_SIDE), CHECKS[1])
		_checks = ImageTexture.create_from_image(tile)
	return _checks
