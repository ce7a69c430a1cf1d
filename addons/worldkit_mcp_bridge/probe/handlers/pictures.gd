extends RefCounted
## Pictures of the running game: one now, or a sheet of frames as they come.

const _Clock := preload("../runtime/clock.gd")
const Codes := preload("../../generated/codes.gd")
const _ContactSheet := preload("../../shared/pictures/contact_sheet.gd")
const _FramedView := preload("../../shared/pictures/framed_view.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const _Request := preload("../runtime/request.gd")
const _Screenshot := preload("../../generated/tools/screenshot.gd")
const _Shot := preload("../../shared/pictures/shot.gd")
const _Wishes := preload("../../shared/pictures/wishes.gd")


func godot_screenshot(args: _Screenshot._Args, request: _Request) -> _Screenshot._Result:
	if DisplayServer.get_name() == "headless":
		request.fail(Codes.UNSUPPORTED, _ContactSheet.NO_GAME_WINDOW)
	elif args.has_path or args.has_property or args.has_animation:
		var text := "The editor shows a path, a property or an animation. Leave out target."
		request.fail(Codes.INVALID_ARGUMENT, text)
	elif request.clock.is_held() and args.frames > 1:
		var text := "The game is frozen, so no frames pass. Use godot_step with screenshots."
		request.fail(Codes.INVALID_ARGUMENT, text)
	elif request.clock.is_held() and _Clock.frame() == 0:
		request.fail(Codes.NO_PICTURE, "The game has not drawn a frame yet. Step one first.")
	var sheet := _ContactSheet.new(args.frames, args.size)
	var wishes := _Wishes.new(args, request)
	var shot := _Shot.new(wishes, request)
	var due_frame := 1
	while not request.failed and sheet.frames.size() < args.frames:
		if _Clock.frame() >= due_frame:
			due_frame = _Clock.frame() + args.interval
			var image := _take(shot, args, wishes, sheet.room(), request)
			if image != null:
				sheet.add(image, _Clock.frame())
		elif not await request.next_frame():
			break
	if sheet.frames.is_empty():
		var text := "The game was frozen before it drew a frame. Step one first."
		request.fail(Codes.NO_PICTURE, text)
	if request.failed:
		return null
	var result := sheet.attach_to(request)
	result.picture_frames = sheet.frames
	var frames := ", ".join(PackedStringArray(Array(sheet.frames)))
	request.say("The game at frame %s.%s" % [frames, shot.describe(result, args.frames == 1)])
	return result


func _take(
	shot: _Shot, args: _Screenshot._Args, wishes: _Wishes, side: int, request: _Request
) -> Image:
	shot.root = GameNodes.root()
	shot.scope = GameNodes.window()
	if not args.has_node_path and not wishes.wants_own_frame():
		return shot.of_window(GameNodes.window(), side)
	var node := GameNodes.find(args.node_path if args.has_node_path else ".", request)
	if node == null:
		return null
	var view := _FramedView.new(node, wishes, request)
	view.is_whole_scene = node == shot.root
	view.stands_alone = not _FramedView.has_viewports(shot.scope)
	return shot.of_view(view, node, side)
