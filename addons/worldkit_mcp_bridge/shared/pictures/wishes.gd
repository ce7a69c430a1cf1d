@tool
extends RefCounted
## How a call wants its picture framed and marked, checked, and without the zeros of a client that
## fills every field.

const _Args := preload("../../generated/tools/screenshot.gd")._Args
const _Camera := preload("../../generated/types/picture_camera.gd")
const Codes := preload("../../generated/codes.gd")
const _NumberedGrid := preload("numbered_grid.gd")
const _Overlay := preload("../../generated/types/enums.gd")._Overlay
const _Reply := preload("../../core/reply.gd")
const _View := preload("../../generated/types/enums.gd")._View

## Past this, the renderer's numbers cannot tell two pixels apart.
const FARTHEST := 10_000_000
const WIDEST_FOV := 170

var view: _View
## Empty if none is given.
var area := Rect2()
## Null if none is given.
var grid: _NumberedGrid
## Each is a Vector3, or null.
var position: Variant = null
var look_at: Variant = null
## Zero if none is given.
var fov := 0.0
var shows_names: bool
var shows_collision: bool
var shows_navigation: bool


func _init(args: _Args, reply: _Reply) -> void:
	view = args.view
	shows_names = args.overlays.has(_Overlay.NAMES)
	shows_collision = args.overlays.has(_Overlay.COLLISION)
	shows_navigation = args.overlays.has(_Overlay.NAVIGATION)
	var numbers := Array(args.area) + Array(args.grid)
	if args.camera != null:
		numbers += Array(args.camera.position) + Array(args.camera.look_at)
		_read_camera(args.camera, reply)
	if numbers.any(func(number: float) -> bool: return absf(number) > FARTHEST):
		var text := "The numbers of area, grid and camera must be within %d of zero."
		reply.fail(Codes.INVALID_ARGUMENT, text % FARTHEST)
	if args.has_area:
		area = Rect2(args.area[0], args.area[1], args.area[2], args.area[3])
		if area != Rect2() and minf(area.size.x, area.size.y) < 1:
			var text := "area is x, y, width and height, and at least 1 wide and high."
			reply.fail(Codes.INVALID_ARGUMENT, text)
	grid = _NumberedGrid.from_numbers(args.grid)
	if args.has_grid and Array(args.grid).min() < 0:
		var text := "grid is a cell's width and height, a gap and a margin. None may be negative."
		reply.fail(Codes.INVALID_ARGUMENT, text)


func has_camera() -> bool:
	return position != null or look_at != null or fov > 0


func wants_shapes() -> bool:
	return shows_collision or shows_navigation


func wants_marks() -> bool:
	return shows_names or wants_shapes() or grid != null


## Whether the game's own window cannot be the picture.
func wants_own_frame() -> bool:
	var has_side := view not in [_View.ANGLED, _View.CAMERA]
	return has_side or has_camera() or area.has_area() or grid != null


func _read_camera(camera: _Camera, reply: _Reply) -> void:
	if camera.has_position:
		position = Vector3(camera.position[0], camera.position[1], camera.position[2])
	if camera.has_look_at:
		look_at = Vector3(camera.look_at[0], camera.look_at[1], camera.look_at[2])
	if position == Vector3.ZERO and look_at == Vector3.ZERO:
		position = null
		look_at = null
	fov = camera.fov
	if fov != 0 and (fov < 1 or fov > WIDEST_FOV):
		reply.fail(Codes.INVALID_ARGUMENT, "camera.fov is in degrees, from 1 to %d." % WIDEST_FOV)
