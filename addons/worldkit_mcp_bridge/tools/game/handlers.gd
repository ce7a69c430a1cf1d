@tool
extends RefCounted
## Running, stepping, testing and seeing the game.

const Codes := preload("../../generated/codes.gd")
const _ContactSheet := preload("../../shared/pictures/contact_sheet.gd")
const Conversation := preload("../../editor/play/conversation.gd")
const Debugging := preload("debugging.gd")
const _FramedView := preload("../../shared/pictures/framed_view.gd")
const _Launcher := preload("launcher.gd")
const Playtest := preload("playtest.gd")
const _Request := preload("../request.gd")
const Wire := preload("../../shared/wire.gd")

## A game that is not frozen has failed to start if it does not get through these.
const FIRST_FRAMES := 2


static func godot_play(request: _Request) -> void:
	var is_frozen := request.flag("frozen")
	var data := {"frozen": is_frozen, "seed": request.integer("seed", randi())}
	var options := data.merged({"breakpoints": request.editor.play.breakpoints})
	var launcher := _Launcher.new(request)
	if await launcher.launch(request.text("scene_path"), options, []):
		await _confirm_start(request, is_frozen)
	if launcher.run == null:
		return
	var greeting := launcher.run.greeting
	data.merge({"scene_path": launcher.scene_path, "saved": launcher.saved})
	if request.failed:
		request.data.merge(data)
		return
	data.frozen = is_frozen and not greeting.is_empty()
	data.headless = greeting.get("headless", launcher.is_headless)
	data.autoloads = greeting.get("autoloads", [])
	data.errors = launcher.run.logs.take_errors()
	var state := "frozen before its first frame" if data.frozen else "running"
	request.succeed("%s is %s." % [launcher.scene_path, state], data)


static func godot_stop(request: _Request) -> void:
	var was_running := EditorInterface.is_playing_scene()
	var run := request.editor.play.live_run()
	if await _Launcher.stop(request):
		var data := {"was_running": was_running, "errors": run.logs.take_errors() if run else []}
		request.succeed("Stopped the game." if was_running else "No game was running.", data)


static func godot_step(request: _Request) -> void:
	var conversation := Conversation.new(request, request.editor.play)
	if await conversation.open() and await conversation.relay(request.tool, request.args):
		request.data.errors = conversation.run.logs.take_errors()


static func godot_playtest(request: _Request) -> void:
	await Playtest.new(request).run()


static func godot_debug(request: _Request) -> void:
	await Debugging.new(request).act(request.text("action"))


static func godot_screenshot(request: _Request) -> void:
	if DisplayServer.get_name() == "headless":
		var text := (
			"The editor runs headless, where nothing is drawn, so there is no picture."
			+ " Open it with a window (on a server, under xvfb-run)."
		)
		request.fail(Codes.UNSUPPORTED, text)
	elif request.integer("frames") > 1:
		request.fail(Codes.INVALID_ARGUMENT, 'Only the game has frames. Give target "game".')
	# Meshes and layouts follow an edit at the end of its frame.
	if request.failed or not await request.next_frame("the scene to be drawn"):
		return
	request.root = EditorInterface.get_edited_scene_root()
	var node := request.node() if request.args.has("node_path") else request.scene()
	var view := null if node == null else _FramedView.new(node, request.args) as _FramedView
	var image := null if view == null else view.render(request) as Image
	if image != null:
		var sheet := _ContactSheet.new(1, request.integer("size"))
		sheet.add(image, 0)
		var data := sheet.attach_to(request).merged({"area": var_to_str(view.area)})
		request.succeed("A picture of %s." % node.name, data)


static func _confirm_start(request: _Request, is_frozen: bool) -> void:
	var conversation := Conversation.new(request, request.editor.play)
	if conversation.run.no_probe_reason:
		request.warn("Only the game's log can be read. " + conversation.run.no_probe_reason)
		return
	var status := await conversation.ask(Wire.STATUS)
	while status != null and not is_frozen and status.data.frame < FIRST_FRAMES:
		is_frozen = status.data.frozen
		status = await conversation.ask(Wire.STATUS)
