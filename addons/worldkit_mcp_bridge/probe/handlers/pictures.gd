extends RefCounted
## Pictures of the running game: one now, or a sheet of frames as they come.

const _Clock := preload("../runtime/clock.gd")
const Codes := preload("../../generated/codes.gd")
const _ContactSheet := preload("../../shared/pictures/contact_sheet.gd")
const FramedView := preload("../../shared/pictures/framed_view.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const _Request := preload("../runtime/request.gd")
const _Screenshot := preload("../../generated/tools/screenshot.gd")


func godot_screenshot(args: _Screenshot._Args, request: _Request) -> _Screenshot._Result:
	if DisplayServer.get_name() == "headless":
		request.fail(Codes.UNSUPPORTED, _ContactSheet.NO_GAME_WINDOW)
	elif request.clock.is_held() and args.frames > 1:
		var text := "The game is frozen, so no frames pass. Use godot_step with screenshots."
		request.fail(Codes.INVALID_ARGUMENT, text)
	elif request.clock.is_held() and _Clock.frame() == 0:
		request.fail(Codes.NO_PICTURE, "The game has not drawn a frame yet. Step one first.")
	var sheet := _ContactSheet.new(args.frames, args.size)
	var due_frame := 1
	while not request.failed and sheet.frames.size() < args.frames:
		if _Clock.frame() >= due_frame:
			due_frame = _Clock.frame() + args.interval
			_take(sheet, args, request)
		elif not await request.next_frame():
			break
	if sheet.frames.is_empty():
		var text := "The game was frozen before it drew a frame. Step one first."
		request.fail(Codes.NO_PICTURE, text)
	if request.failed:
		return null
	var result := sheet.attach_to(request)
	result.picture_frames = sheet.frames
	request.say("The game at frame %s." % ", ".join(PackedStringArray(Array(sheet.frames))))
	return result


func _take(sheet: _ContactSheet, args: _Screenshot._Args, request: _Request) -> void:
	if not args.has_node_path:
		sheet.add_window(GameNodes.window(), _Clock.frame())
	elif GameNodes.find(args.node_path, request) != null:
		var view := FramedView.new(args.view, args.size, request)
		var image := view.render(GameNodes.peek(args.node_path))
		if image != null:
			sheet.add(image, _Clock.frame())
