@tool
extends RefCounted
## One call of godot_build_sprite_frames.

const Assignment := preload("assignment.gd")
const Codes := preload("../../generated/codes.gd")
const _Request := preload("../request.gd")
const _Sheet := preload("sheet.gd")
const Wording := preload("../../core/wording.gd")

## The empty animation that every new SpriteFrames has.
const DEFAULT := "default"


static func answer(sprite: Node, request: _Request) -> void:
	var sheet := _Sheet.new(request, "frame_size")
	if request.failed:
		return
	var old: SpriteFrames = sprite.get("sprite_frames")
	var frames: SpriteFrames = SpriteFrames.new() if old == null else old.duplicate()
	if frames.has_animation(DEFAULT) and frames.get_frame_count(DEFAULT) == 0:
		frames.remove_animation(DEFAULT)
	var names := []
	var textures: Dictionary[int, AtlasTexture] = {}
	for given: Dictionary in request.list("animations"):
		if names.has(given.name):
			var text := "Two animations are named %s. Rename one."
			request.fail(Codes.INVALID_ARGUMENT, text % Wording.quoted(given.name))
		names.append(given.name)
		_cut(frames, given, sheet, textures, request)
	var autoplay := request.text("autoplay")
	if not autoplay.is_empty() and not frames.has_animation(autoplay):
		var parts := [Wording.quoted(autoplay), Wording.listed(frames.get_animation_names())]
		request.fail(Codes.INVALID_ARGUMENT, "autoplay is %s. Name one of %s." % parts)
	var shown := autoplay if autoplay else str(sprite.get("animation"))
	var values := {
		"sprite_frames": frames,
		"animation": shown if frames.has_animation(shown) else names[0],
		"autoplay": autoplay if autoplay else str(sprite.get("autoplay")),
		"frame": 0,
	}
	Assignment.set_resource(request, sprite, values)
	var data := {"path": request.args.node_path, "frame_count": sheet.count()}
	request.succeed("Built %d animation(s) for %s." % [names.size(), sprite.name], data)


# [param textures] lets animations share the frames that they have in common.
static func _cut(
	frames: SpriteFrames,
	given: Dictionary,
	sheet: _Sheet,
	textures: Dictionary[int, AtlasTexture],
	request: _Request,
) -> void:
	var name: String = given.name
	var fps: float = given.fps
	var is_once: bool = given.get("once", false)
	if frames.has_animation(name):
		frames.remove_animation(name)
	frames.add_animation(name)
	frames.set_animation_speed(name, fps)
	frames.set_animation_loop(name, not is_once)
	for index: int in given.frames:
		if index >= sheet.count():
			var text := "%s has the frame %d, and the sheet only 0 to %d. Check frame_size."
			request.fail(Codes.INVALID_ARGUMENT, text % [name, index, sheet.count() - 1])
			return
		if not textures.has(index):
			textures[index] = AtlasTexture.new()
			textures[index].atlas = sheet.texture
			textures[index].region = sheet.region(sheet.coordinates(index))
		frames.add_frame(name, textures[index])
