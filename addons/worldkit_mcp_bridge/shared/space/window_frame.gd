@tool
extends RefCounted
## Where a window puts the game's screen. A stretch may leave bars beside it, and one by whole
## numbers may push part of it out of the window. The window's texture has neither.

## Pixels that may be lost to rounding.
const SLACK := 1.0
const RENDERER := "rendering/renderer/rendering_method"

var _window: Rect2
## In the window's pixels.
var _screen: Rect2


## From the game's own units to the pixels of the window, as it is drawn.
static func to_pixels(window: Window) -> Transform2D:
	var transform := window.get_final_transform()
	var height := (_stretch_of(window) * window.get_visible_rect()).size.y
	var renderer := RenderingServer.get_current_rendering_method()
	if DisplayServer.get_name() == "headless":
		renderer = str(ProjectSettings.get_setting_with_override(RENDERER))
	# OpenGL counts rows from below, so of a screen that is too high it shows the lower part.
	if height > window.size.y and renderer == "gl_compatibility":
		transform.origin.y -= height - window.size.y
	return transform


func _init(window: Window) -> void:
	_window = Rect2(Vector2.ZERO, window.size)
	var stretch := to_pixels(window) * window.global_canvas_transform.affine_inverse()
	_screen = stretch * window.get_visible_rect()


## What the window shows of [param screen], at the resolution of that.
func show(screen: Image) -> Image:
	if not (_has_bars() or _is_cut()) or not _screen.has_area():
		return screen
	var scale := Vector2(screen.get_size()) / _screen.size
	var size := Vector2i((_window.size * scale).round()).maxi(1)
	var whole := Image.create_empty(size.x, size.y, false, screen.get_format())
	var corner := Vector2i((_screen.position * scale).round())
	whole.blit_rect(screen, Rect2i(Vector2i.ZERO, screen.get_size()), corner)
	return whole


## Empty if the window shows all of the screen.
func warning() -> String:
	if not _is_cut():
		return ""
	var text := (
		"The window is %dx%d, and the game's screen takes %dx%d. The rest is cut off, for the"
		+ " player as in this picture."
	)
	return text % [_window.size.x, _window.size.y, roundi(_screen.size.x), roundi(_screen.size.y)]


static func _stretch_of(window: Window) -> Transform2D:
	return window.get_final_transform() * window.global_canvas_transform.affine_inverse()


func _has_bars() -> bool:
	return not _screen.grow(SLACK).encloses(_window)


func _is_cut() -> bool:
	return not _window.grow(SLACK).encloses(_screen)
