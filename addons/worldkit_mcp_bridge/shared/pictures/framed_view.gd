@tool
extends RefCounted
## Draws a node's world into a viewport of its own. It adds no node, and changes no one's view.

const Bounds := preload("../space/bounds.gd")
const Codes := preload("../../generated/codes.gd")
const _Reply := preload("../../core/reply.gd")
const Stage2D := preload("stage_2d.gd")
const Stage3D := preload("stage_3d.gd")
const _View := preload("../../generated/types/enums.gd")._View

## The Rect2 or AABB that the picture is framed on.
var area: Variant

var _view: _View
var _size: int


func _init(view: _View, longest_side: int) -> void:
	_view = view
	_size = longest_side


func render(node: Node, reply: _Reply) -> Image:
	area = Bounds.new(node).value
	var viewport := RenderingServer.viewport_create()
	var camera := RenderingServer.camera_create()
	if area is AABB:
		var box: AABB = area
		Stage3D.set_up(viewport, camera, node, box, _view, _size, reply)
	else:
		area = Stage2D.new(node).set_up(viewport, area, _view == _View.CAMERA, _size, reply)
	var image: Image = null
	if not reply.failed:
		RenderingServer.viewport_set_update_mode(viewport, RenderingServer.VIEWPORT_UPDATE_ALWAYS)
		RenderingServer.viewport_set_active(viewport, true)
		RenderingServer.force_draw(false)
		image = RenderingServer.texture_2d_get(RenderingServer.viewport_get_texture(viewport))
		if image == null:
			reply.fail(Codes.NO_PICTURE, "The renderer gave no picture. See godot_get_logs.")
	RenderingServer.free_rid(viewport)
	RenderingServer.free_rid(camera)
	return image
