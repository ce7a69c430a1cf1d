@tool
extends RefCounted
## What a Camera2D would show. In the editor, a camera moves no viewport.


## The global rectangle that it sees when the game starts, on a screen of this size.
static func of(camera: Camera2D, screen: Vector2) -> Rect2:
	var size := screen / camera.zoom.abs()
	var corner := camera.global_position
	if camera.anchor_mode == Camera2D.ANCHOR_MODE_DRAG_CENTER:
		corner -= size / 2
	if camera.limit_enabled:
		corner = corner.min(Vector2(camera.limit_right, camera.limit_bottom) - size)
		corner = corner.max(Vector2(camera.limit_left, camera.limit_top))
	return Rect2(corner + camera.offset, size)
