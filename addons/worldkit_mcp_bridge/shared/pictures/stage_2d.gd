@tool
extends RefCounted
## Points a viewport at the canvas of a 2D node.

const Codes := preload("../../generated/codes.gd")
const _Reply := preload("../../core/reply.gd")
const Viewfinder := preload("viewfinder.gd")

const MARGIN := 0.05
## A very thin node gets surroundings, so that its picture is more than a line.
const MAX_ASPECT := 4.0
## In the order of the project setting.
const FILTERS: Array[RenderingServer.CanvasItemTextureFilter] = [
	RenderingServer.CANVAS_ITEM_TEXTURE_FILTER_NEAREST,
	RenderingServer.CANVAS_ITEM_TEXTURE_FILTER_LINEAR,
	RenderingServer.CANVAS_ITEM_TEXTURE_FILTER_LINEAR_WITH_MIPMAPS,
	RenderingServer.CANVAS_ITEM_TEXTURE_FILTER_NEAREST_WITH_MIPMAPS,
]

var _node: Node
var _layers: Array[Node]
var _screen := Rect2(Vector2.ZERO, Viewfinder.screen_size())


func _init(node: Node) -> void:
	_node = node
	_layers = node.find_children("*", "CanvasLayer", true, false)
	if node is CanvasLayer:
		_layers.append(node)


## Returns the part of the world that is shown. [param bounds] is null for a branch with no place.
func set_up(viewport: RID, bounds: Variant, uses_camera: bool, size: int, reply: _Reply) -> Rect2:
	var area := _camera_area(reply) if uses_camera else _node_area(bounds, reply)
	var world := Transform2D().translated(-area.position)
	world = world.scaled(Vector2.ONE * Viewfinder.fit(viewport, area.size, size))
	var screen := world
	if uses_camera:
		screen = Transform2D().scaled(Vector2.ONE * Viewfinder.fit(viewport, _screen.size, size))
	var canvas := _node.get_viewport().find_world_2d().canvas
	if _node is CanvasItem:
		canvas = (_node as CanvasItem).get_canvas()
	_attach(viewport, canvas, world, 0)
	for layer: CanvasLayer in _layers:
		if layer.get_viewport() == _node.get_viewport():
			var space := world if layer.follow_viewport_enabled else screen
			_attach(viewport, layer.get_canvas(), space * layer.transform, layer.layer)
	var setting := "rendering/textures/canvas_textures/default_texture_filter"
	var filter: int = ProjectSettings.get_setting(setting)
	RenderingServer.viewport_set_default_canvas_item_texture_filter(viewport, FILTERS[filter])
	RenderingServer.viewport_set_disable_3d(viewport, true)
	return area


func _attach(viewport: RID, canvas: RID, transform: Transform2D, layer: int) -> void:
	RenderingServer.viewport_attach_canvas(viewport, canvas)
	RenderingServer.viewport_set_canvas_transform(viewport, canvas, transform)
	RenderingServer.viewport_set_canvas_stacking(viewport, canvas, layer, 0)


func _node_area(bounds: Variant, reply: _Reply) -> Rect2:
	if bounds == null:
		if _layers.is_empty():
			var text := "%s holds nothing that is drawn. Name a 2D or 3D node."
			reply.fail(Codes.NO_PICTURE, text % _node.name)
		return _screen
	var area: Rect2 = bounds
	if not _layers.is_empty():
		area = area.merge(_screen)
	if area.size == Vector2.ZERO:
		# Scripts may draw around a node that has no extent.
		area = Rect2(area.position - _screen.size / 2, _screen.size)
	var longest := maxf(area.size.x, area.size.y)
	var size := area.size.maxf(longest / MAX_ASPECT) + Vector2.ONE * longest * MARGIN * 2
	return Rect2(area.get_center() - size / 2, size)


func _camera_area(reply: _Reply) -> Rect2:
	var camera := Viewfinder.find_camera(_node, "Camera2D", &"enabled", reply) as Camera2D
	if camera == null:
		return _screen
	var size := _screen.size / camera.zoom.abs()
	var corner := camera.global_position
	if camera.anchor_mode == Camera2D.ANCHOR_MODE_DRAG_CENTER:
		corner -= size / 2
	if camera.limit_enabled:
		corner = corner.min(Vector2(camera.limit_right, camera.limit_bottom) - size)
		corner = corner.max(Vector2(camera.limit_left, camera.limit_top))
	return Rect2(corner + camera.offset, size)
