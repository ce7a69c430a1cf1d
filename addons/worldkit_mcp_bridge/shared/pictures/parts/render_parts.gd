@tool
extends RefCounted
## The renderer's objects for one picture, which are freed with this one. Pictures are made of
## these and not of nodes, so that neither a scene nor a game notices them.

var _ids: Array[RID] = []


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_ids.reverse()
		for id in _ids:
			RenderingServer.free_rid(id)


## Draws [param viewport] now. Null if the renderer gives nothing. If it [param stands_alone], it
## needs no other viewport's texture, and the window and its viewports are not drawn along.
static func draw(viewport: RID, stands_alone: bool) -> Image:
	var window := (Engine.get_main_loop() as SceneTree).root.get_viewport_rid()
	RenderingServer.viewport_set_update_mode(viewport, RenderingServer.VIEWPORT_UPDATE_ONCE)
	RenderingServer.viewport_set_active(viewport, true)
	if stands_alone:
		RenderingServer.viewport_set_active(window, false)
	RenderingServer.force_draw(false)
	if stands_alone:
		RenderingServer.viewport_set_active(window, true)
	RenderingServer.viewport_set_active(viewport, false)
	return RenderingServer.texture_2d_get(RenderingServer.viewport_get_texture(viewport))


func keep(id: RID) -> RID:
	_ids.append(id)
	return id
