@tool
extends RefCounted
## Draws a node's world into a viewport of its own. It adds no node, and changes no one's view.

const _Aim := preload("aim.gd")
const Bounds := preload("../space/bounds.gd")
const Boxes := preload("../boxes.gd")
const CameraArea := preload("../space/camera_area.gd")
const Codes := preload("../../generated/codes.gd")
const DrawnPoints := preload("drawn_points.gd")
const _Lens := preload("parts/lens.gd")
const _RenderParts := preload("parts/render_parts.gd")
const _Reply := preload("../../core/reply.gd")
const TypedSettings := preload("../../core/typed_settings.gd")
const _View := preload("../../generated/types/enums.gd")._View
const _Wishes := preload("wishes.gd")
const Wording := preload("../../core/wording.gd")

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
## A scene with such a root is taken for a level, which is shown with its interface.
const LEVELS: Array[String] = ["Node", "Node2D", "TileMap", "TileMapLayer"]
## The editor's grid and gizmos are on the layers above these.
const GAME_LAYERS := (1 << 20) - 1

## The Rect2 or AABB that the picture is framed on.
var area: Variant
var lens: _Lens
## Null unless the picture has a camera of its own, with perspective.
var aim: _Aim
## The node is a whole scene, so nothing around it needs cutting away.
var is_whole_scene := false
## The scene needs no viewport below the window, so the window need not be drawn along.
var stands_alone := false
## Draws twice, since GPU particles start only once they have been in sight.
var warms_up := false
## Whether the CanvasLayers below the node belong in the picture. Null leaves it to the node's kind.
var wants_layers: Variant = null

var _node: Node
var _wishes: _Wishes
var _reply: _Reply
var _is_3d: bool
## Around all that [method take_in] has seen. 2D points have z = 0.
var _points := PackedVector3Array()
var _size: int
var _viewport: RID
var _screen := Rect2(Vector2.ZERO, screen_size())


static func screen_size() -> Vector2i:
	var width := TypedSettings.whole_number("display/window/size/viewport_width")
	var height := TypedSettings.whole_number("display/window/size/viewport_height")
	return Vector2i(width, height).maxi(1)


static func has_viewports(top: Node) -> bool:
	return not top.find_children("*", "SubViewport", true, false).is_empty()


## The first 2D or 3D node decides. Controls do not, since a 3D game has them too.
static func is_3d(top: Node) -> bool:
	var waiting: Array[Node] = [top]
	for node in waiting:
		if node is Node3D or node is Node2D:
			return node is Node3D
		var is_apart := node is Control or node is CanvasLayer or (node is Viewport and node != top)
		if not is_apart:
			waiting.append_array(node.get_children())
	return false


func _init(node: Node, wishes: _Wishes, reply: _Reply) -> void:
	_node = node
	_wishes = wishes
	_reply = reply
	_is_3d = is_3d(node)
	if _is_3d and (wishes.area.has_area() or wishes.grid != null):
		var text := "%s is 3D, and area and grid are for 2D. Give node_path or camera."
		reply.fail(Codes.INVALID_ARGUMENT, text % node.name)
	elif not _is_3d and wishes.has_camera():
		var text := "%s is 2D, and camera is for 3D. Give node_path or area."
		reply.fail(Codes.INVALID_ARGUMENT, text % node.name)


## Widens the frame to hold the node as it is now.
func take_in() -> void:
	var bounds: Variant = Bounds.new(_node).value
	if _node is Viewport and not _is_3d:
		bounds = Rect2(Vector2.ZERO, (_node as Viewport).get_visible_rect().size)
	if not _is_3d:
		if bounds is Rect2:
			var rect: Rect2 = bounds
			_points.append_array([Boxes.point_3d(rect.position), Boxes.point_3d(rect.end)])
		return
	var drawn := DrawnPoints.new(_node)
	for backdrop in drawn.backdrops if not _wishes.has_camera() else []:
		var text := "The frame leaves out most of %s, which dwarfs the rest. Give it as node_path."
		_reply.warn(text % backdrop.name)
	var box: AABB = bounds if bounds is AABB else AABB()
	_points.append_array(drawn.points)
	if drawn.points.is_empty():
		_points.append_array(DrawnPoints.corners(box if box.size else box.grow(1)))
	elif (
		_wishes.wants_shapes() and box.size.length() < 2 * Boxes.around(drawn.points).size.length()
	):
		# A body's shape may reach past its mesh. A level's kill zone is not worth the room.
		_points.append_array(DrawnPoints.corners(box))


func render(longest_side: int) -> Image:
	if _points.is_empty():
		take_in()
	var parts := _RenderParts.new()
	var own_viewport := _node as Viewport if _node is Viewport else _node.get_viewport()
	_size = longest_side
	_viewport = parts.keep(RenderingServer.viewport_create())
	lens = _Lens.new(own_viewport)
	if _is_3d:
		_set_up_3d(own_viewport, parts.keep(RenderingServer.camera_create()))
	else:
		_set_up_2d(own_viewport)
	if warms_up and not _reply.failed:
		_RenderParts.draw(_viewport, stands_alone)
	var image := null if _reply.failed else _RenderParts.draw(_viewport, stands_alone) as Image
	if image == null:
		_reply.fail(Codes.NO_PICTURE, "The renderer gave no picture. See godot_get_logs.")
	return image


func _set_up_2d(own_viewport: Viewport) -> void:
	var layers := _node.find_children("*", "CanvasLayer", true, false)
	if _node is CanvasLayer:
		layers.append(_node)
	var is_through_camera := _wishes.view == _View.CAMERA and not _wishes.area.has_area()
	var shown := _wishes.area
	if not shown.has_area() and is_through_camera:
		shown = _camera_area()
	elif not shown.has_area():
		var has_screen := _holds_screen()
		layers = layers if has_screen else _without_interface(layers)
		shown = _node_area(layers, has_screen)
	area = shown
	var world := Transform2D().translated(-shown.position).scaled(_fit(shown.size))
	var screen := Transform2D().scaled(_fit(_screen.size)) if is_through_camera else world
	var canvas := own_viewport.find_world_2d().canvas
	_attach((_node as CanvasItem).get_canvas() if _node is CanvasItem else canvas, world, 0)
	for layer: CanvasLayer in layers:
		if layer.get_viewport() == own_viewport:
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
	lens.add_canvas(canvas, transform)


# A figure's touch buttons lie on the screen, which is far larger than it and somewhere else.
func _holds_screen() -> bool:
	if _points.is_empty() or Boxes.around(_points).size == Vector3.ZERO:
		return true
	if _node is Control or _node is CanvasLayer or _node is Viewport:
		return true
	if wants_layers != null:
		return wants_layers
	return is_whole_scene and _node.get_class() in LEVELS


func _without_interface(layers: Array[Node]) -> Array[Node]:
	var kept: Array[Node] = []
	var names := PackedStringArray()
	for layer: CanvasLayer in layers:
		if layer.follow_viewport_enabled or layer.layer < 0:
			kept.append(layer)
		elif _shows_something(layer) and layer.get_viewport() == _node.get_viewport():
			names.append(layer.name)
	if names:
		var text := "The CanvasLayer %s lies on the screen, and is left out. Give it as node_path."
		_reply.warn(text % Wording.listed(names))
	return kept


func _node_area(layers: Array[Node], has_screen: bool) -> Rect2:
	if _points.is_empty():
		if layers.is_empty():
			var text := "%s holds nothing that is drawn. Name a 2D or 3D node."
			_reply.fail(Codes.NO_PICTURE, text % _node.name)
		return _screen
	var rect := Boxes.rect_of(Boxes.around(_points))
	if has_screen and layers.any(_shows_something):
		if rect.has_area() and rect.merge(_screen).size.length() > rect.size.length() * MAX_ASPECT:
			var text := "The frame takes in the screen, for a CanvasLayer. Give node_path or area."
			_reply.warn(text)
		rect = rect.merge(_screen)
	if rect.size == Vector2.ZERO:
		# Scripts may draw around a node that has no extent.
		rect = Rect2(rect.position - _screen.size / 2, _screen.size)
	var longest := maxf(rect.size.x, rect.size.y)
	var size := rect.size.maxf(longest / MAX_ASPECT) + Vector2.ONE * longest * MARGIN_2D * 2
	return Rect2(rect.get_center() - size / 2, size)


static func _shows_something(layer: CanvasLayer) -> bool:
	var items := layer.find_children("*", "CanvasItem", true, false)
	return items.any(func(item: CanvasItem) -> bool: return item.is_visible_in_tree())


func _camera_area() -> Rect2:
	var camera := _find_camera("Camera2D", &"enabled") as Camera2D
	return _screen if camera == null else CameraArea.of(camera, _screen.size)


func _set_up_3d(own_viewport: Viewport, own_camera: RID) -> void:
	RenderingServer.viewport_set_scenario(_viewport, own_viewport.find_world_3d().scenario)
	RenderingServer.viewport_set_positional_shadow_atlas_size(_viewport, 2048)
	area = Boxes.rounded(Boxes.around(_points))
	if _wishes.view == _View.CAMERA and not _wishes.has_camera():
		_fit(_screen.size)
		var camera := _find_camera("Camera3D", &"current") as Camera3D
		if camera != null:
			RenderingServer.viewport_attach_camera(_viewport, camera.get_camera_rid())
			var projection := _Aim.projection_of(camera, _screen.size.aspect())
			lens.set_camera(camera.get_camera_transform(), projection)
		return
	var own := _choose_aim()
	aim = own if own.fov > 0 else null
	_fit(Vector2(own.aspect, 1))
	own.apply_to(own_camera)
	lens.set_camera(own.eye, own.projection())
	RenderingServer.camera_set_cull_mask(own_camera, GAME_LAYERS)
	RenderingServer.viewport_attach_camera(_viewport, own_camera)


func _choose_aim() -> _Aim:
	var chosen := _Aim.new()
	if _wishes.fov > 0:
		chosen.fov = _wishes.fov
	chosen.fit(_points, _View.ANGLED if _wishes.has_camera() else _wishes.view, not is_whole_scene)
	if _wishes.position != null or _wishes.look_at != null:
		var box: AABB = area
		var position: Vector3 = chosen.eye.origin if _wishes.position == null else _wishes.position
		var target: Vector3 = box.get_center() if _wishes.look_at == null else _wishes.look_at
		if position.is_equal_approx(target):
			var text := "The camera is at the point that it looks at. Give another look_at."
			_reply.fail(Codes.INVALID_ARGUMENT, text)
		else:
			chosen.put(position, target, box.expand(position).size.length())
	return chosen


# Gives the viewport the proportions of the shape, and returns the scale between them.
func _fit(shape: Vector2) -> Vector2:
	var scale := _size / maxf(shape.x, shape.y)
	var size := Vector2i((shape * scale).round()).maxi(1)
	RenderingServer.viewport_set_size(_viewport, size.x, size.y)
	lens.size = size
	return Vector2(scale, scale)


# The node if it is such a camera, else the one below it that has the flag, or the first.
func _find_camera(type: String, flag: StringName) -> Node:
	if _node.is_class(type):
		return _node
	var cameras := _node.find_children("*", type, true, false)
	if cameras.is_empty():
		var text := "%s holds no %s. Name a camera as node_path, or choose another view."
		_reply.fail(Codes.NODE_NOT_FOUND, text % [_node.name, type])
		return null
	return cameras[maxi(cameras.find_custom(func(it: Node) -> bool: return it.get(flag)), 0)]
