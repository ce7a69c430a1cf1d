@tool
extends "builder.gd"
## Answers godot_build_sprite_frames.

const _BuildSpriteFrames := preload("../../generated/tools/build_sprite_frames.gd")
const _FrameSheet := preload("../../generated/types/frame_sheet.gd")
const _Sheet := preload("sheet.gd")
const _SheetLayout := preload("../../generated/types/sheet_layout.gd")

## The empty animation that every new SpriteFrames has.
const DEFAULT := "default"

var _common: _FrameSheet
## By image and region, so that animations share the frames that they have in common.
var _textures: Dictionary[Array, AtlasTexture] = {}


func answer(args: _BuildSpriteFrames._Args) -> _BuildSpriteFrames._Result:
	var sprite := _editable(args.node_path, ["AnimatedSprite2D", "AnimatedSprite3D"])
	_common = args.frame_sheet
	var has_sheet := sprite != null and _common.texture_path and _common.frame_size
	var sheet := _sheet_of(_common, "The call") if has_sheet else null
	if _request.failed:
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
		_add_animation(frames, given)
		if _request.failed:
			return null
		frame_count += frames.get_frame_count(given.name)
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
	if sheet != null:
		result.sheet_frame_count = sheet.count()
	return result


func _add_animation(frames: SpriteFrames, given: _BuildSpriteFrames._Animation) -> void:
	if given.images and given.frame_sheet.texture_path:
		_refuse("%s has both images and a texture_path. Leave out one." % given.name)
	var sheet := null if given.images else _sheet_of(given.frame_sheet, given.name) as _Sheet
	if _request.failed:
		return
	frames.remove_animation(given.name)
	frames.add_animation(given.name)
	frames.set_animation_speed(given.name, given.fps)
	frames.set_animation_loop(given.name, not given.once)
	var count := given.images.size() if sheet == null else sheet.count()
	for index in given.frames if given.frames else PackedInt64Array(range(count)):
		if index >= count and sheet == null:
			_refuse("%s has the frame %d, and only %d images." % [given.name, index, count])
		elif index >= count:
			var text := "%s has the frame %d, and the sheet only 0 to %d. Check frame_size."
			_refuse(text % [given.name, index, count - 1])
		elif sheet == null:
			var label := "images[%d] of %s" % [index, given.name]
			var image: Texture2D = _decode(given.images[index], "Texture2D", label)
			frames.add_frame(given.name, image)
		else:
			frames.add_frame(given.name, _cut_frame(sheet, index))
		if _request.failed:
			return


# What [param own] leaves out is as the call says.
func _sheet_of(own: _FrameSheet, user: String) -> _Sheet:
	var layout := _SheetLayout.new(own.texture_path if own.texture_path else _common.texture_path)
	layout.margins = own.margins if own.margins else _common.margins
	layout.separation = own.separation if own.separation else _common.separation
	var frame_size := own.frame_size if own.frame_size else _common.frame_size
	if layout.texture_path.is_empty() or frame_size.is_empty():
		_refuse("%s needs images, or a texture_path and a frame_size." % user)
		return null
	var sheet := _Sheet.new(_request)
	return sheet if sheet.cut(layout, frame_size, "frame_size") else null


func _cut_frame(sheet: _Sheet, index: int) -> AtlasTexture:
	var region := sheet.region(sheet.coordinates(index))
	var key := [sheet.texture, region]
	if not _textures.has(key):
		_textures[key] = AtlasTexture.new()
		_textures[key].atlas = sheet.texture
		_textures[key].region = region
	return _textures[key]
