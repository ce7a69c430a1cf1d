@tool
extends RefCounted
## One visible control or window, as it lies on the screen. Rectangles are in the game's own units.

const _Origin := preload("origin.gd")
const _Piece := preload("piece.gd")

const EVERYWHERE := Rect2(-1e7, -1e7, 2e7, 2e7)
const FAINT := 0.05

var origin: _Origin
## Null for a real window.
var control: Control
## The nearest piece above it in the tree.
var parent: _Piece
var text := ""
var rect: Rect2
## The part that matters: a label's letters, or all of a button.
var ink: Rect2
## What its ancestors let be seen, and the nearest of them that cuts anything off.
var clip := EVERYWHERE
var clipper: _Piece
## The nearest scroll area above it.
var scroller: _Piece
## The window that it is in, unless that is the game's own.
var window: _Piece
var alpha := 1.0
## Compares as the pieces are drawn. Without its last item, it tells the layer and the z index.
var order: Array
## It moves with a 2D node or the camera, and so may be anywhere.
var is_in_world := false
var is_interactive := false
## An overlay that lies over it on purpose.
var overlay: _Piece


## It is there to be read or used, and is no mere layout or decoration.
func has_content() -> bool:
	return alpha > FAINT and (is_interactive or not text.strip_edges().is_empty())


func is_usable() -> bool:
	return is_interactive and not is_disabled()


func is_disabled() -> bool:
	if control is BaseButton:
		return (control as BaseButton).disabled
	return control != null and control.get(&"editable") == false


func seen_ink() -> Rect2:
	return ink.intersection(clip)


func is_below(other: _Piece) -> bool:
	var above := parent
	while above != null and above != other:
		above = above.parent
	return above != null


## How much its own background hides of what is behind it, from 0 to 1.
func opacity() -> float:
	if origin.is_window:
		return 1.0
	var own := 0.0
	if control is ColorRect:
		own = (control as ColorRect).color.a
	elif control is Panel or control is PanelContainer:
		var style := control.get_theme_stylebox(&"panel")
		var flat := style as StyleBoxFlat
		own = float(style is StyleBoxTexture)
		if flat != null and flat.draw_center:
			own = flat.bg_color.a
	elif control is TextureRect or control is NinePatchRect:
		var texture: Texture2D = control.get(&"texture")
		own = 0.0 if texture == null else 0.5
	# A picture or a shader may leave any part clear.
	if control.material != null:
		own = minf(own, 0.5)
	return own * alpha * control.self_modulate.a
