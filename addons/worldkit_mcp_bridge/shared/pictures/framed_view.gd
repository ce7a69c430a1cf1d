@tool
extends RefCounted
## Draws a node's world into a viewport of its own. It adds no node, and changes no one's view.

const Bounds := preload("../space/bounds.gd")
const CameraArea := preload("../space/camera_area.gd")
const Codes := preload("../../generated/codes.gd")
const _Reply := preload("../../core/reply.gd")
const TypedSettings := preload("../../core/typed_settings.gd")
const _View := preload("../../generated/types/enums.gd")._View

const MARGIN_2D := 0.05
## A very thin node gets surroundings, so that its picture is more than a line.
const MAX_ASPECT := 4.0
## In the order of the project setting.
const FILTERS: Array[RenderingServer.CanvasItemTextureFilter] = [
	RenderingServer.CANVAS_ITEM_TEXTURE_FILTER_NEAREST,
	RenderingServer.CANVAS_ITEM_TEXTURE_FILTER_LINEAR,
	RenderingServer.CANVAS_ITEM_TEXTURE_FILTER_LINEAR_WITH_MIPMAPS,
	RenderingServer.CANVAS_ITEM_TEXTURE_FILTER_NEAREST_WITH_MIPMAPS,
]
const SHAPE_3D := Vector2(4, 3)
const FIELD_OF_VIEW := 35.0
const MARGIN_3D := 1.1
## The editor's grid and gizmos are on the layers above these.
const GAME_LAYERS := (1 << 20) - 1
## From the middle of the node towards the camera.
const DIRECTIONS: Dictionary[_View, Vector3] = {
	_View.ANGLED: Vector3(0.6, 0.55, 1),
	_View.FRONT: Vector3.BACK,
	_View.SIDE: Vector3.RIGHT,
	_View.TOP: Vector3.UP,
}

## The Rect2 or AABB that the picture is framed on.
var area: Variant

var _view: _View
var _size: int
var _reply: _Reply
var _viewport: RID
var _screen := Rect2(0, 0, _screen_side("width"), _screen_side("height"))


func _init(view: _View, longest_side: int, reply: _Reply) -> void:
	_view = view
	_size = longest_side
	_reply = reply


func render(node: Node) -> Image:
	area = Bounds.new(node).value
	_viewport = RenderingServer.viewport_create()
	var camera := RenderingServer.camera_create()
	if area is AABB:
		_set_up_3d(node, camera)
	else:
		_set_up_2d(node)
	var image: Image = null
	if not _reply.failed:
		RenderingServer.viewport_set_update_mode(_viewport, RenderingServer.VIEWPORT_UPDATE_ALWAYS)
		RenderingServer.viewport_set_active(_viewport, true)
		RenderingServer.force_draw(false)
		image = RenderingServer.texture_2d_get(RenderingServer.viewport_get_texture(_viewport))
		if image == null:
			_reply.fail(Codes.NO_PICTURE, "The renderer gave no picture. See godot_get_logs.")
	RenderingServer.free_rid(_viewport)
	RenderingServer.free_rid(camera)
	return image


func _set_up_2d(node: Node) -> void:
	var layers := node.find_children("*", "CanvasLayer", true, false)
	if node is CanvasLayer:
		layers.append(node)
	var shown := _camera_area(node) if _view == _View.CAMERA else _node_area(node, layers)
	area = shown
	var world := Transform2D().translated(-shown.position).scaled(_fit(shown.size))
	var screen := Transform2D().scaled(_fit(_screen.size)) if _view == _View.CAMERA else world
	var canvas := node.get_viewport().find_world_2d().canvas
	_attach((node as CanvasItem).get_canvas() if node is CanvasItem else canvas, world, 0)
	for layer: CanvasLayer in layers:
		if layer.get_viewport() == node.get_viewport():
			var space := world if layer.follow_viewport_enabled else screen
			_attach(layer.get_canvas(), space * layer.transform, layer.layer)
	var setting := "rendering/textures/canvas_textures/default_texture_filter"
	var filter := clampi(TypedSettings.whole_number(setting), 0, FILTERS.size() - 1)
	RenderingServer.viewport_set_default_canvas_item_texture_filter(_viewport, FILTERS[filter])
	RenderingServer.viewport_set_disable_3d(_viewport, true)


func _attach(canvas: RID, transform: Transform2D, layer: int) -> void:
	RenderingServer.viewport_attach_canvas(_viewport, canvas)
	RenderingServer.viewport_set_canvas_transform(_viewport, canvas, transform)
	RenderingServer.viewport_set_canvas_stacking(_viewport, canvas, layer, 0)


func _node_area(node: Node, layers: Array[Node]) -> Rect2:
	if area == null:
		if layers.is_empty():
			var text := "%s holds nothing that is drawn. Name a 2D or 3D node."
			_reply.fail(Codes.NO_PICTURE, text % node.name)
		return _screen
	var rect: Rect2 = area
	if not layers.is_empty():
		rect = rect.merge(_screen)
	if rect.size == Vector2.ZERO:
		# Scripts may draw around a node that has no extent.
		rect = Rect2(rect.position - _screen.size / 2, _screen.size)
	var longest := maxf(rect.size.x, rect.size.y)
	var size := rect.size.maxf(longest / MAX_ASPECT) + Vector2.ONE * longest * MARGIN_2D * 2
	return Rect2(rect.get_center() - size / 2, size)


func _camera_area(node: Node) -> Rect2:
	var camera := _find_camera(node, "Camera2D", &"enabled") as Camera2D
	return _screen if camera == null else CameraArea.of(camera, _screen.size)


func _set_up_3d(node: Node, own_camera: RID) -> void:
	RenderingServer.viewport_set_scenario(_viewport, node.get_viewport().find_world_3d().scenario)
	RenderingServer.viewport_set_positional_shadow_atlas_size(_viewport, 2048)
	_fit(_screen.size if _view == _View.CAMERA else SHAPE_3D)
	if _view != _View.CAMERA:
		_aim(own_camera)
		return
	var camera := _find_camera(node, "Camera3D", &"current") as Camera3D
	if camera != null:
		RenderingServer.viewport_attach_camera(_viewport, camera.get_camera_rid())


func _aim(camera: RID) -> void:
	RenderingServer.viewport_attach_camera(_viewport, camera)
	var box: AABB = area
	var radius := box.size.length() / 2 if box.size else 1.0
	var distance := radius * MARGIN_3D / sin(deg_to_rad(FIELD_OF_VIEW / 2))
	var direction := DIRECTIONS[_view].normalized()
	var up := Vector3.FORWARD if _view == _View.TOP else Vector3.UP
	var basis := Basis.looking_at(-direction, up)
	var place := box.get_center() + direction * distance
	RenderingServer.camera_set_transform(camera, Transform3D(basis, place))
	RenderingServer.camera_set_cull_mask(camera, GAME_LAYERS)
	# What lies between the camera and the node would hide it.
	var near := distance - radius * MARGIN_3D
	var far := distance + radius * 100
	if _view == _View.ANGLED:
		RenderingServer.camera_set_perspective(camera, FIELD_OF_VIEW, near, far)
		return
	var seen := (basis.inverse() * box.size).abs()
	var height := maxf(seen.y, seen.x / SHAPE_3D.aspect()) * MARGIN_3D
	RenderingServer.camera_set_orthogonal(camera, height if height else 2 * MARGIN_3D, near, far)


# Gives the viewport the proportions of the shape, and returns the scale between them.
func _fit(shape: Vector2) -> Vector2:
	var scale := _size / maxf(shape.x, shape.y)
	var size := Vector2i((shape * scale).round()).maxi(1)
	RenderingServer.viewport_set_size(_viewport, size.x, size.y)
	return Vector2(scale, scale)


# The node if it is such a camera, else the one below it that has the flag, or the first.
func _find_camera(node: Node, type: String, flag: StringName) -> Node:
	if node.is_class(type):
		return node
	var cameras := node.find_children("*", type, true, false)
	if cameras.is_empty():
		var text := "%s holds no %s. Name a camera as node_path, or choose another view."
		_reply.fail(Codes.NODE_NOT_FOUND, text % [node.name, type])
		return null
	return cameras[maxi(cameras.find_custom(func(it: Node) -> bool: return it.get(flag)), 0)]


static func _screen_side(side: String) -> float:
	return maxi(TypedSettings.whole_number("display/window/size/viewport_" + side), 1)
