@tool
extends RefCounted
## Says where in a picture a node is.

const WindowFrame := preload("../../space/window_frame.gd")

var size: Vector2

var _viewport: Viewport
## Canvas → its transform into the picture. Empty if the picture is the viewport's own.
var _canvases: Dictionary[RID, Transform2D] = {}
var _is_own_view := false
var _eye: Transform3D
## Null unless the picture has a 3D camera of its own.
var _projection: Variant = null


## For a picture of what [param window] itself shows.
static func of_view(window: Window, picture_size: Vector2) -> RefCounted:
	var lens := new(window)
	lens.size = picture_size
	lens._is_own_view = true
	return lens


func _init(viewport: Viewport) -> void:
	_viewport = viewport


func add_canvas(canvas: RID, transform: Transform2D) -> void:
	_canvases[canvas] = transform


func set_camera(eye: Transform3D, projection: Projection) -> void:
	_eye = eye
	_projection = projection


func rect() -> Rect2:
	return Rect2(Vector2.ZERO, size)


## The Transform2D from [param item] into the picture; null if the picture lacks its canvas.
func transform_of(item: CanvasItem) -> Variant:
	var viewport := item.get_viewport()
	if viewport == _viewport and not _is_own_view:
		var canvas := item.get_canvas()
		if not _canvases.has(canvas):
			return null
		return _canvases[canvas] * item.get_global_transform()
	var outer: Variant = _transform_of_view(viewport)
	return null if outer == null else outer * item.get_global_transform_with_canvas()


## The Vector2 at which the global [param point] of the world of [param node] is; null if it is
## behind the camera, or the picture lacks that world.
func place_of(node: Node3D, point: Vector3) -> Variant:
	var viewport := node.get_viewport()
	if viewport == _viewport and _projection != null:
		var seen := _eye.affine_inverse() * point
		var clip: Vector4 = _projection * Vector4(seen.x, seen.y, seen.z, 1)
		if clip.w <= 0 or clip.z < -clip.w:
			return null
		return (Vector2(clip.x, -clip.y) / clip.w + Vector2.ONE) / 2 * size
	var camera := viewport.get_camera_3d()
	var outer: Variant = _transform_of_view(viewport)
	if camera == null or outer == null or camera.is_position_behind(point):
		return null
	return outer * camera.unproject_position(point)


func _transform_of_view(viewport: Viewport) -> Variant:
	if viewport == _viewport:
		if not _is_own_view:
			return null
		var window := viewport as Window
		return WindowFrame.to_pixels(window).scaled(size / Vector2(window.size))
	var container := viewport.get_parent() as SubViewportContainer
	var outer: Variant = null if container == null else transform_of(container)
	if outer == null:
		return null
	var shrink := container.stretch_shrink if container.stretch else 1
	return outer * viewport.get_final_transform().scaled(Vector2.ONE * shrink)
