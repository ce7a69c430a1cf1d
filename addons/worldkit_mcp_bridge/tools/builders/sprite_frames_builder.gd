@tool
extends "builder.gd"
## Answers godot_build_sprite_frames.

const _BuildSpriteFrames := preload("../../generated/tools/build_sprite_frames.gd")
const _Sheet := preload("sheet.gd")

## The empty animation that every new SpriteFrames has.
const DEFAULT := "default"

var _sheet: _Sheet
## By the frame's index in the sheet, so that animations share the frames that they have in common.
var _textures: Dictionary[int, AtlasTexture] = {}


func answer(args: _BuildSpriteFrames._Args) -> _BuildSpriteFrames._Result:
	var sprite := _editable(args.node_path, ["AnimatedSprite2D", "AnimatedSprite3D"])
	_sheet = _Sheet.new(_request)
	if sprite == null or not _sheet.cut(args.sheet_layout, args.frame_size, "frame_size"):
		return null
	var old: SpriteFrames = sprite.get("sprite_frames")
	var frames: SpriteFrames = SpriteFrames.new() if old == null else old.duplicate()
	if frames.has_animation(DEFAULT) and frames.get_frame_count(DEFAULT) == 0:
		frames.remove_animation(DEFAULT)
	var names := []
	var frame_count := 0
	for given in args.animations:
		if names.has(given.name):
			_refuse("Two animations are named %s. Rename one." % Wording.quoted(given.name))
		names.append(given.name)
		frame_count += given.frames.size()
		_add_animation(frames, given)
	var autoplay := args.autoplay
	if autoplay and not frames.has_animation(autoplay):
		var parts := [Wording.quoted(autoplay), Wording.listed(frames.get_animation_names())]
		_refuse("autoplay is %s. Name one of %s." % parts)
	var shown := autoplay if autoplay else str(sprite.get("animation"))
	var values := {
		"sprite_frames": frames,
		"animation": shown if frames.has_animation(shown) else names[0],
		"autoplay": autoplay if autoplay else str(sprite.get("autoplay")),
		"frame": 0,
	}
	_set_resource(sprite, values, args.save_path)
	_request.say("Built %d animation(s) for %s." % [names.size(), sprite.name])
	var result := _BuildSpriteFrames._Result.new(args.node_path, frame_count)
	result.sheet_frame_count = _sheet.count()
	return result


func _add_animation(frames: SpriteFrames, given: _BuildSpriteFrames._Animation) -> void:
	frames.remove_animation(given.name)
	frames.add_animation(given.name)
	frames.set_animation_speed(given.name, given.fps)
	frames.set_animation_loop(given.name, not given.once)
	for index in given.frames:
		if index >= _sheet.count():
			var text := "%s has the frame %d, and the sheet only 0 to %d. Check frame_size."
			_refuse(text % [given.name, index, _sheet.count() - 1])
			return
		if not _textures.has(index):
			_textures[index] = AtlasTexture.new()
			_textures[index].atlas = _sheet.texture
			_textures[index].region = _sheet.region(_sheet.coordinates(index))
		frames.add_frame(given.name, _textures[index])
