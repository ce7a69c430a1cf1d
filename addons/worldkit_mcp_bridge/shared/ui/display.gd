@tool
extends RefCounted
## How a window of some size shows the game: its stretch, and its 2D camera.

const CameraArea := preload("../space/camera_area.gd")
const TypedSettings := preload("../../core/typed_settings.gd")
const WindowFrame := preload("../space/window_frame.gd")

const SETTINGS := "display/window/"
## In the order of Window's enums.
const MODES: Array[String] = ["disabled", "canvas_items", "viewport"]
const ASPECTS: Array[String] = ["ignore", "keep", "keep_width", "keep_height", "expand"]
const STRETCH: Array[StringName] = [
	&"content_scale_size",
	&"content_scale_mode",
	&"content_scale_aspect",
	&"content_scale_stretch",
	&"content_scale_factor",
]

var window_size: Vector2i
## In the game's own units.
var screen: Rect2
var to_window: Transform2D
## The viewport's canvas transform.
var camera := Transform2D.IDENTITY
var has_camera := false


## [param size] is zero for the one that the game has, or starts with.
func _init(root: Node, size: Vector2i) -> void:
	var live := null if Engine.is_editor_hint() else root.get_tree().root
	if live != null and size == Vector2i.ZERO:
		_measure(live)
	else:
		# Godot works out the stretch also for a window that is never opened.
		var window := Window.new()
		if live == null:
			_apply_settings(window)
		for property: StringName in STRETCH if live != null else []:
			window.set(property, live.get(property))
		window.size = size if size else window.size
		_measure(window)
		window.free()
	if live == null:
		_aim_as_at_start(root)
	else:
		_aim_like(live)


## All of the screen, unless a whole-number stretch makes it larger than the window.
func seen_screen() -> Rect2:
	return screen.intersection(to_window.affine_inverse() * Rect2(Vector2.ZERO, window_size))


func name() -> String:
	return "%dx%d" % [window_size.x, window_size.y]


## The rectangle in whole pixels of the window.
func pixels(rect: Rect2) -> PackedFloat64Array:
	var shown := to_window * rect
	var corner := shown.position.round()
	var size := shown.size.round()
	return [corner.x + 0.0, corner.y + 0.0, size.x, size.y]


func _measure(window: Window) -> void:
	window_size = window.size
	screen = window.get_visible_rect()
	to_window = WindowFrame.to_pixels(window)


func _aim_as_at_start(root: Node) -> void:
	for found: Camera2D in root.find_children("", "Camera2D", true, false):
		if found.enabled and found.get_viewport() == root.get_viewport():
			var area := CameraArea.of(found, screen.size)
			camera = Transform2D(0, -area.position).scaled(screen.size / area.size)
			has_camera = true
			return


func _aim_like(live: Window) -> void:
	var current := live.get_camera_2d()
	camera = live.canvas_transform
	has_camera = current != null
	if has_camera and current.anchor_mode == Camera2D.ANCHOR_MODE_DRAG_CENTER:
		camera.origin += (screen.size - live.get_visible_rect().size) / 2


static func _apply_settings(window: Window) -> void:
	for axis in 2:
		var side: String = ["width", "height"][axis]
		var usual := maxi(TypedSettings.whole_number(SETTINGS + "size/viewport_" + side), 1)
		var own := TypedSettings.whole_number(SETTINGS + "size/window_%s_override" % side)
		window.content_scale_size[axis] = usual
		window.size[axis] = own if own > 0 else usual
	var stretch := SETTINGS + "stretch/"
	window.set(&"content_scale_mode", maxi(MODES.find(TypedSettings.text(stretch + "mode")), 0))
	var aspect := ASPECTS.find(TypedSettings.text(stretch + "aspect"))
	window.set(&"content_scale_aspect", maxi(aspect, 0))
	window.content_scale_factor = maxf(TypedSettings.text(stretch + "scale").to_float(), 0.01)
	if TypedSettings.text(stretch + "scale_mode") == "integer":
		window.content_scale_stretch = Window.CONTENT_SCALE_STRETCH_INTEGER
