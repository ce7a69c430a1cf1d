@tool
extends RefCounted
## Pictures that the editor draws: of the edited scene, and of files.

const Activity := preload("../../editor/state/activity.gd")
const Codes := preload("../../generated/codes.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const _Request := preload("../request.gd")
const _Screenshot := preload("../../generated/tools/screenshot.gd")
const _Services := preload("../../editor/services.gd")
const Sitting := preload("sitting.gd")

const NO_WINDOW := "The editor runs headless, where nothing is drawn, so there is no picture. "
const OPEN_ONE := "Open it with a window (on a server, under xvfb-run)."
const INSTALL_XVFB := (
	"Open the project in Godot. Or, on Linux, install Xvfb and Mesa's OpenGL, and restart the"
	+ " servers with --launch. An editor that another command launched stays headless."
)

var _scenes: _OpenScenes


func _init(services: _Services) -> void:
	_scenes = services.scenes


func godot_screenshot(args: _Screenshot._Args, request: _Request) -> _Screenshot._Result:
	if DisplayServer.get_name() == "headless":
		var advice := INSTALL_XVFB if Activity.is_launched() else OPEN_ONE
		request.fail(Codes.UNSUPPORTED, NO_WINDOW + advice)
	elif args.frames > 1 and not (args.has_animation or args.has_path or args.has_property):
		var text := 'Only the game and animations have frames. Give target "game", or animation.'
		request.fail(Codes.INVALID_ARGUMENT, text)
	# Meshes and layouts follow an edit at the end of its frame.
	if request.failed or not await request.next_frame("the scene to be drawn"):
		return null
	request.root = EditorInterface.get_edited_scene_root()
	return await Sitting.new(args, request).take(_scenes)
