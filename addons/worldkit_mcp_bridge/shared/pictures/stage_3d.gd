@tool
extends RefCounted
## Points a viewport and a camera at the world of a 3D node.

const _Reply := preload("../../core/reply.gd")
const _View := preload("../../generated/types/enums.gd")._View
const Viewfinder := preload("viewfinder.gd")

const SHAPE := Vector2(4, 3)
const FIELD_OF_VIEW := 35.0
const MARGIN := 1.1
## The editor's grid and gizmos are on the layers above these.
const GAME_LAYERS := (1 << 20) - 1
## From the middle of the node towards the camera.
const DIRECTIONS: Dictionary[_View, Vector3] = {
	_View.ANGLED: Vector3(0.6, 0.55, 1),
	_View.FRONT: Vector3.BACK,
	_View.SIDE: Vector3.RIGHT,
	_View.TOP: Vector3.UP,
}


static func set_up(
	viewport: RID, camera: RID, node: Node, box: AABB, view: _View, size: int, reply: _Reply
) -> void:
	RenderingServer.viewport_set_scenario(viewport, node.get_viewport().find_world_3d().scenario)
	RenderingServer.viewport_set_positional_shadow_atlas_size(viewport, 2048)
	RenderingServer.viewport_attach_camera(viewport, camera)
	Viewfinder.fit(viewport, Viewfinder.screen_size() if view == _View.CAMERA else SHAPE, size)
	if view != _View.CAMERA:
		_frame(camera, box, view)
		return
	var source := Viewfinder.find_camera(node, "Camera3D", &"current", reply) as Camera3D
	if source != null:
		RenderingServer.viewport_attach_camera(viewport, source.get_camera_rid())


static func _frame(camera: RID, box: AABB, view: _View) -> void:
	var radius := box.size.length() / 2 if box.size else 1.0
	var distance := radius * MARGIN / sin(deg_to_rad(FIELD_OF_VIEW / 2))
	var direction := DIRECTIONS[view].normalized()
	var basis := Basis.looking_at(-direction, Vector3.FORWARD if view == _View.TOP else Vector3.UP)
	var place := box.get_center() + direction * distance
	RenderingServer.camera_set_transform(camera, Transform3D(basis, place))
	RenderingServer.camera_set_cull_mask(camera, GAME_LAYERS)
	# What lies between the camera and the node would hide it.
	var near := distance - radius * MARGIN
	var far := distance + radius * 100
	if view == _View.ANGLED:
		RenderingServer.camera_set_perspective(camera, FIELD_OF_VIEW, near, far)
		return
	var seen := (basis.inverse() * box.size).abs()
	var height := maxf(seen.y, seen.x / SHAPE.aspect())
	RenderingServer.camera_set_orthogonal(camera, (height if height else 2.0) * MARGIN, near, far)
