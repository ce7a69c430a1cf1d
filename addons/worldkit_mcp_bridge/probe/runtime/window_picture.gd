extends RefCounted
## What the game's window shows.

const GameNodes := preload("game_nodes.gd")

const HEADLESS := (
	"The game runs headless, where nothing is drawn, so there is no picture."
	+ " Play it from an editor with a window (on a server, under xvfb-run)."
)


static func is_possible() -> bool:
	return DisplayServer.get_name() != "headless"


static func take() -> Image:
	# A frozen or minimised game has not drawn its present state.
	RenderingServer.force_draw(false)
	var image := GameNodes.window().get_texture().get_image()
	image.convert(Image.FORMAT_RGB8)
	if GameNodes.window().use_hdr_2d:
		image.linear_to_srgb()
	return image
