@tool
extends RefCounted
## Pictures that the editor draws.

const Codes := preload("../../generated/codes.gd")
const _ContactSheet := preload("../../shared/pictures/contact_sheet.gd")
const _FramedView := preload("../../shared/pictures/framed_view.gd")
const _Request := preload("../request.gd")
const _Screenshot := preload("../../generated/tools/screenshot.gd")
const _Services := preload("../../editor/services.gd")


func _init(_services: _Services) -> void:
	pass


func godot_screenshot(args: _Screenshot._Args, request: _Request) -> _Screenshot._Result:
	if DisplayServer.get_name() == "headless":
		var text := (
			"The editor runs headless, where nothing is drawn, so there is no picture."
			+ " Open it with a window (on a server, under xvfb-run)."
		)
		request.fail(Codes.UNSUPPORTED, text)
	elif args.frames > 1:
		request.fail(Codes.INVALID_ARGUMENT, 'Only the game has frames. Give target "game".')
	# Meshes and layouts follow an edit at the end of its frame.
	if request.failed or not await request.next_frame("the scene to be drawn"):
		return null
	request.root = EditorInterface.get_edited_scene_root()
	var node := request.node_at(args.node_path) if args.has_node_path else request.scene()
	var view := _FramedView.new(args.view, args.size, request)
	var image := null if node == null else view.render(node) as Image
	if image == null:
		return null
	var sheet := _ContactSheet.new(1, args.size)
	sheet.add(image, 0)
	var result := sheet.attach_to(request)
	result.area = var_to_str(view.area)
	request.say("A picture of %s." % node.name)
	return result
