extends RefCounted
## One godot_screenshot of the game: a picture now, or a sheet of frames as they come.

const _Clock := preload("../runtime/clock.gd")
const Codes := preload("../../generated/codes.gd")
const _ContactSheet := preload("../../shared/pictures/contact_sheet.gd")
const _FramedView := preload("../../shared/pictures/framed_view.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const _Reply := preload("../../core/reply.gd")
const WindowPicture := preload("../runtime/window_picture.gd")

var _args: Dictionary
var _reply := _Reply.new()
var _sheet: _ContactSheet
var _next_frame := 0


func _init(args: Dictionary) -> void:
	var frames: int = args.frames
	var size: int = args.size
	_args = args
	_sheet = _ContactSheet.new(frames, size)


func start(is_frozen: bool) -> void:
	if not WindowPicture.is_possible():
		_reply.fail(Codes.UNSUPPORTED, WindowPicture.HEADLESS)
	elif is_frozen and _sheet.capacity > 1:
		var text := "The game is frozen, so no frames pass. Use godot_step with screenshots."
		_reply.fail(Codes.INVALID_ARGUMENT, text)
	elif is_frozen and _Clock.frame() == 0:
		_reply.fail(Codes.NO_PICTURE, "The game has not drawn a frame yet. Step one first.")
	advance()


func advance() -> void:
	if is_done() or _Clock.frame() < maxi(_next_frame, 1):
		return
	var interval: int = _args.interval
	_next_frame = _Clock.frame() + interval
	var image := _framed_image() if _args.has("node_path") else WindowPicture.take()
	if image != null:
		_sheet.add(image, _Clock.frame())


func is_done() -> bool:
	return _reply.failed or _sheet.frames.size() == _sheet.capacity


func finish() -> _Reply:
	if _sheet.frames.is_empty():
		_reply.fail(Codes.NO_PICTURE, "The game was frozen before it drew a frame. Step one first.")
	if not _reply.failed:
		var data := _sheet.attach_to(_reply).merged({"picture_frames": _sheet.frames})
		_reply.succeed("The game at frame %s." % ", ".join(PackedStringArray(_sheet.frames)), data)
	return _reply


func _framed_image() -> Image:
	var node := GameNodes.find(str(_args.node_path), _reply)
	return null if node == null else _FramedView.new(node, _args).render(_reply)
