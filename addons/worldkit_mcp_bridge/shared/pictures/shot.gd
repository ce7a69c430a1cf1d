@tool
extends RefCounted
## Takes pictures of a scene in the editor or the game, with the overlays that a call wants, and
## tells in the reply what they show.

const _Camera := preload("../../generated/types/picture_camera.gd")
const _ContactSheet := preload("contact_sheet.gd")
const _Drawing := preload("parts/drawing.gd")
const _FlatShapes := preload("overlays/flat_shapes.gd")
const _FramedView := preload("framed_view.gd")
const _Lens := preload("parts/lens.gd")
const Limits := preload("../../generated/limits.gd")
const _NodeNames := preload("overlays/node_names.gd")
const _Reply := preload("../../core/reply.gd")
const _Result := preload("../../generated/tools/screenshot.gd")._Result
const _ShapeTally := preload("overlays/shape_tally.gd")
const _SolidShapes := preload("overlays/solid_shapes.gd")
const _WindowFrame := preload("../space/window_frame.gd")
const _Wishes := preload("wishes.gd")
const Wording := preload("../../core/wording.gd")

## Where the paths of names start.
var root: Node
## The overlays show what is below this.
var scope: Node

var _wishes: _Wishes
var _reply: _Reply
# These are of the last picture.
var _view: _FramedView
var _tally: _ShapeTally
var _names: _NodeNames
var _width: float


func _init(wishes: _Wishes, reply: _Reply) -> void:
	_wishes = wishes
	_reply = reply


## Null after a failure.
func of_view(view: _FramedView, framed: Node, longest_side: int) -> Image:
	_view = view
	var image := null if _reply.failed else _with_solids(view.render.bind(longest_side)) as Image
	return _marked(image, view.lens, framed) if image != null and _wishes.wants_marks() else image


func of_window(window: Window, longest_side: int) -> Image:
	var image := _with_solids(_ContactSheet.window_image.bind(window))
	var warning := _WindowFrame.new(window).warning()
	if warning:
		_reply.warn(warning)
	if not _wishes.wants_marks():
		return image
	# Labels would cover a window of few pixels, and be blurred where a large one is made smaller.
	var scale := float(longest_side) / maxi(image.get_width(), image.get_height())
	var size := (image.get_size() * (floorf(scale) if scale > 1 else scale)).round().maxf(1)
	return _marked(image, _Lens.of_view(window, size) as _Lens, root)


## Completes the result. Returns what the message should add, with a leading space.
func describe(result: _Result, is_one_picture: bool) -> String:
	if _view != null:
		result.area = var_to_str(_view.area)
	if _view != null and _view.aim != null:
		result.camera = _Camera.new()
		result.camera.position = _numbers(_view.aim.eye.origin)
		result.camera.look_at = _numbers(_view.aim.focus)
		result.camera.fov = _view.aim.fov
	if _names != null and is_one_picture:
		result.names = _names.named
		for name in result.names:
			name.position = _ContactSheet.scaled(name.position, _width, result)
	if _names != null and (_names.left_out > 0 or _names.is_cut):
		var text := "%s%d more node(s) have no room for a name. Frame a part with node_path."
		_reply.warn(text % ["At least " if _names.is_cut else "", _names.left_out])
	if _tally.is_cut:
		_reply.warn("Only the first %d shapes are drawn." % Limits.PICTURE_SHAPES)
	if _tally.unbaked:
		_reply.warn("%s has no navigation polygons. Bake it." % Wording.listed(_tally.unbaked))
	var wanted := str(
		ProjectSettings.get_setting_with_override("rendering/renderer/rendering_method")
	)
	var used := RenderingServer.get_current_rendering_method()
	if used != wanted and _FramedView.is_3d(root):
		var text := "Drawn with the renderer %s, not the project's %s, so light and effects differ."
		_reply.warn(text % [used, wanted])
	return " " + _tally.legend() if _wishes.wants_shapes() else ""


static func _numbers(point: Vector3) -> PackedFloat64Array:
	return [roundf(point.x * 1e3) / 1e3, roundf(point.y * 1e3) / 1e3, roundf(point.z * 1e3) / 1e3]


# 3D shapes are drawn with the world, so that what lies in front of them dims them.
func _with_solids(render: Callable) -> Image:
	_tally = _ShapeTally.new()
	var solids := _SolidShapes.new(_tally)
	if _wishes.shows_collision:
		solids.add_collision(scope)
	if _wishes.shows_navigation:
		solids.add_navigation(scope)
	solids.show()
	return render.call()


func _marked(image: Image, lens: _Lens, framed: Node) -> Image:
	var is_enlarging := lens.size.x >= image.get_width()
	var drawing := _Drawing.new(lens.size, is_enlarging)
	_width = lens.size.x
	image.convert(Image.FORMAT_RGB8)
	if not is_enlarging:
		image.generate_mipmaps()
	drawing.image(ImageTexture.create_from_image(image), lens.rect())
	var shapes := _FlatShapes.new(drawing, _tally)
	if _wishes.shows_navigation:
		shapes.add_navigation(scope, lens)
	if _wishes.shows_collision:
		shapes.add_collision(scope, lens)
	if _wishes.grid != null:
		var area: Rect2 = _view.area
		_wishes.grid.draw(drawing, area, lens.rect())
	if _wishes.shows_names:
		_names = _NodeNames.new(drawing, lens, root, scope, framed)
	return drawing.finish()
