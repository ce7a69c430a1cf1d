@tool
extends RefCounted
## What 2D and 3D pictures have in common: the game's screen, and the scene's own camera.

const Codes := preload("../../generated/codes.gd")
const _Reply := preload("../../core/reply.gd")


static func screen_size() -> Vector2:
	var width: int = ProjectSettings.get_setting("display/window/size/viewport_width")
	var height: int = ProjectSettings.get_setting("display/window/size/viewport_height")
	return Vector2(width, height).max(Vector2.ONE)


## Gives [param viewport] the proportions of [param shape], and returns the scale between them.
static func fit(viewport: RID, shape: Vector2, longest_side: int) -> float:
	var scale := longest_side / maxf(shape.x, shape.y)
	var size := Vector2i((shape * scale).round()).maxi(1)
	RenderingServer.viewport_set_size(viewport, size.x, size.y)
	return scale


## [param node] if it is a [param type], else the one below it that has [param flag], or the first.
static func find_camera(node: Node, type: String, flag: StringName, reply: _Reply) -> Node:
	if node.is_class(type):
		return node
	var cameras := node.find_children("*", type, true, false)
	for camera in cameras:
		if camera.get(flag):
			return camera
	if cameras.is_empty():
		var text := "%s holds no %s. Name a camera as node_path, or choose another view."
		reply.fail(Codes.NODE_NOT_FOUND, text % [node.name, type])
		return null
	return cameras[0]
