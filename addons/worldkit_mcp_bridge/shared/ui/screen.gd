@tool
extends RefCounted
## Walks the real interface or its stand-in, and finds where each visible control lies.

const _Display := preload("display.gd")
const _Holders := preload("holders.gd")
const _Origin := preload("origin.gd")
const _Pace := preload("../../core/pace.gd")
const _Piece := preload("piece.gd")
const ShownText := preload("shown_text.gd")
const TextFit := preload("text_fit.gd")

const INTERACTIVE: Array[String] = [
	"BaseButton",
	"Slider",
	"SpinBox",
	"LineEdit",
	"TextEdit",
	"ItemList",
	"Tree",
	"TabBar",
	"MenuBar",
]
## Above every CanvasLayer.
const WINDOW_LAYER := 1 << 32

var display: _Display
## In tree order.
var pieces: Array[_Piece] = []

var _holders: _Holders
var _describe: Callable


## What a node hands down to its children.
class _Surroundings:
	var piece: _Piece
	var window: _Piece
	var scroller: _Piece
	var clipper: _Piece
	var clip := _Piece.EVERYWHERE
	## From the coordinates of the node's viewport to those of the screen.
	var to_screen := Transform2D.IDENTITY
	var viewport_order := []
	var layer := 0
	var z := 0
	var alpha := 1.0
	var is_in_world := false

	func copy() -> _Surroundings:
		var same := _Surroundings.new()
		same.piece = piece
		same.window = window
		same.scroller = scroller
		same.clipper = clipper
		same.clip = clip
		same.to_screen = to_screen
		same.viewport_order = viewport_order
		same.layer = layer
		same.z = z
		same.alpha = alpha
		same.is_in_world = is_in_world
		return same


## [param describe] gives the origin of a node, or null for one that is not the project's.
func _init(shown_on: _Display, holders: _Holders, describe: Callable) -> void:
	display = shown_on
	_holders = holders
	_describe = describe


func walk(viewport: Viewport, pace: _Pace) -> void:
	var start := _Surroundings.new()
	start.is_in_world = display.has_camera
	var pending: Array[Array] = []
	_push(pending, viewport, start)
	while pending and _holders.check_count(pieces.size()):
		if pace.is_due() and not await pace.pause():
			return
		var entry: Array = pending.pop_back()
		var node: Node = entry[0]
		var outer: _Surroundings = entry[1]
		if (node is Node3D or node.get(&"visible") != false) and _holders.matters(node):
			_push(pending, node, _enter(node, outer))


static func _push(pending: Array[Array], parent: Node, around: _Surroundings) -> void:
	var children := _Origin.children_of(parent)
	for index in range(children.size() - 1, -1, -1):
		pending.append([children[index], around])


func _enter(node: Node, outer: _Surroundings) -> _Surroundings:
	var around := outer.copy()
	var item := node as CanvasItem
	if item == null or item.top_level:
		around.z = 0
		around.alpha = 1
		if node.get_viewport() is not SubViewport or around.viewport_order.is_empty():
			_unclip(around)
	if item != null:
		around.alpha *= item.modulate.a
		around.z = item.z_index + (around.z if item.z_as_relative else 0)
	if node is Control:
		_add_control(node as Control, around)
	elif node is Node2D:
		# A scene's 2D root holds its interface too, but a figure holds only its own labels.
		around.is_in_world = around.is_in_world or node.get_parent() is Node2D
	elif node is CanvasLayer:
		var layer := node as CanvasLayer
		around.layer = layer.layer
		around.is_in_world = layer.follow_viewport_enabled or layer is ParallaxBackground
	elif node is SubViewport:
		_enter_viewport(node as SubViewport, outer, around)
	elif node is Window:
		_add_window(node as Window, around)
	return around


func _add_control(control: Control, around: _Surroundings) -> void:
	var to_screen := around.to_screen * control.get_global_transform_with_canvas()
	var piece := _add(control, to_screen * Rect2(Vector2.ZERO, control.size), around)
	piece.control = control
	if piece.text.is_empty():
		piece.text = ShownText.of(control)
	piece.ink = to_screen * TextFit.ink_of(control, piece.text)
	piece.is_interactive = INTERACTIVE.any(control.is_class)
	if control.focus_mode == Control.FOCUS_ALL and control is not RichTextLabel:
		piece.is_interactive = piece.is_interactive or control is not Container
	if control.show_behind_parent and piece.parent != null:
		piece.order[-1] = piece.parent.order[-1] - 0.5
	if control is ScrollContainer or control is GraphEdit:
		around.scroller = piece
	if control.clip_contents or control.clip_children != CanvasItem.CLIP_CHILDREN_DISABLED:
		around.clip = around.clip.intersection(piece.rect)
		around.clipper = piece


func _add_window(window: Window, around: _Surroundings) -> void:
	var place := Transform2D(0, window.position)
	if not window.is_embedded():
		var on_desktop := Transform2D(0, window.position - window.get_tree().root.position)
		place = display.to_window.affine_inverse() * on_desktop
	var piece := _add(window, place * Rect2(Vector2.ZERO, window.size), around)
	piece.is_in_world = not window.is_embedded()
	around.to_screen = place * window.get_final_transform()
	around.is_in_world = piece.is_in_world


func _add(node: Node, rect: Rect2, around: _Surroundings) -> _Piece:
	var piece := _Piece.new()
	piece.origin = _describe.call(node)
	if piece.origin.is_window:
		_unclip(around)
		around.viewport_order = [WINDOW_LAYER, 0, pieces.size()]
		around.layer = 0
		around.is_in_world = false
		around.window = piece
	piece.text = piece.origin.fixed_text
	piece.rect = rect
	piece.ink = rect
	piece.parent = around.piece
	piece.window = null if piece.origin.is_window else around.window
	piece.scroller = around.scroller
	piece.clipper = around.clipper
	piece.clip = around.clip
	piece.alpha = around.alpha
	piece.is_in_world = around.is_in_world
	piece.order = around.viewport_order + [around.layer, around.z, pieces.size()]
	pieces.append(piece)
	around.piece = piece
	return piece


static func _enter_viewport(
	inner: SubViewport, outer: _Surroundings, around: _Surroundings
) -> void:
	var frame := inner.get_parent() as SubViewportContainer
	var scale := Vector2.ONE * (frame.stretch_shrink if frame.stretch else 1)
	var place := around.to_screen * frame.get_global_transform_with_canvas().scaled_local(scale)
	around.to_screen = place * inner.get_final_transform()
	around.clip = outer.clip.intersection(place * Rect2(Vector2.ZERO, inner.size))
	around.clipper = outer.piece
	around.scroller = outer.scroller
	around.alpha = outer.alpha
	around.viewport_order = outer.piece.order
	around.layer = 0
	around.is_in_world = inner.canvas_transform != Transform2D.IDENTITY


static func _unclip(around: _Surroundings) -> void:
	around.clip = _Piece.EVERYWHERE
	around.clipper = null
	around.scroller = null
