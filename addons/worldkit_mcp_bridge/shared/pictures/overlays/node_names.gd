@tool
extends RefCounted
## Writes the names of the nodes in a picture beside them, as far as there is room.

const Bounds := preload("../../space/bounds.gd")
const _Drawing := preload("../parts/drawing.gd")
const Extents := preload("../../space/extents.gd")
const _Lens := preload("../parts/lens.gd")
const Limits := preload("../../../generated/limits.gd")
const _Name := preload("../../../generated/types/picture_name.gd")
const NodeLookup := preload("../../../core/node_lookup.gd")
const Wording := preload("../../../core/wording.gd")

const DOT := Color(1, 0.25, 0.25)
const MAX_LENGTH := 32
## A node this near to its named parent, such as a body's sprite, goes by that name.
const SAME_PLACE := 24.0
## Where a label may stand, in its own widths and heights from its node.
const SPOTS: Array[Vector2] = [
	Vector2(-0.5, -1.25), Vector2(-0.5, 0.25), Vector2(-0.5, -2.35), Vector2(-0.5, 1.35)
]
## The label of a node that is less high than this stands beside it, and not on it.
const SMALL := 120.0
const NOWHERE := Rect2(-1, -1, 0, 0)
## With children, these only arrange them.
const GROUPS: Array[String] = ["Node2D", "Node3D", "Control"]
## How the classes start whose place tells nothing, or is told by another overlay.
const UNSEEN: Array[String] = ["AudioStreamPlayer", "Collision"]

var named: Array[_Name] = []
## Nodes in the picture for whose names there was no room.
var left_out := 0
## Not all nodes were looked at.
var is_cut := false

var _drawing: _Drawing
var _lens: _Lens
var _labels: Array[Rect2] = []
var _places: Dictionary[Node, Vector2] = {}


## Paths start at [param root]. The nodes of [param framed] come first, and those of the rest of
## [param scope] after them. Of other instances, only the roots are named.
func _init(drawing: _Drawing, lens: _Lens, root: Node, scope: Node, framed: Node) -> void:
	_drawing = drawing
	_lens = lens
	var owners: Array[Node] = [null, root, framed, framed.owner]
	for top: Node in [framed] if framed == scope else [framed, scope]:
		var waiting: Array[Node] = [top]
		var things: Array[Node] = []
		var scenery: Array[Node] = []
		for node in waiting:
			if node != root and (node.owner in owners or node.scene_file_path) and _is_shown(node):
				(things if _is_thing(node) else scenery).append(node)
			is_cut = is_cut or waiting.size() > Limits.PICTURE_SHAPES
			for child: Node in [] if is_cut else node.get_children():
				if child != framed:
					waiting.append(child)
		for node: Node in things + scenery:
			_name(node, root)


static func _is_shown(node: Node) -> bool:
	if node is not CanvasItem and node is not Node3D or not node.call(&"is_visible_in_tree"):
		return false
	var is_group := node is Container or (node.get_class() in GROUPS and node.get_child_count() > 0)
	return _is_thing(node) or not (is_group or UNSEEN.any(node.get_class().begins_with))


# What takes part in the game is named before what only decorates it.
static func _is_thing(node: Node) -> bool:
	var is_body := node is CollisionObject2D or node is CollisionObject3D
	return is_body or node.scene_file_path != "" or node.get_script() != null


func _name(node: Node, root: Node) -> void:
	var has_room := named.size() < Limits.PICTURE_NAMES
	var rect := _rect_of(node, has_room and _is_thing(node))
	if not rect.intersects(_lens.rect(), true):
		return
	# Of a node that reaches out of the picture, the middle of what is seen.
	var place := rect.intersection(_lens.rect()).get_center() if rect.has_area() else rect.position
	var parent_place: Vector2 = _places.get(node.get_parent(), Vector2.INF)
	if place.distance_to(parent_place) < SAME_PLACE and not _is_thing(node):
		_places[node] = place
		return
	var text := Wording.clipped(node.name, MAX_LENGTH)
	var clearance := rect.size.y / 2 if rect.size.y < SMALL else 0.0
	var label := _free_spot(_Drawing.label_size(text), place, clearance) if has_room else Rect2()
	if not label.has_area():
		left_out += 1
		return
	_labels.append(label)
	_places[node] = place
	_drawing.line(place, place.clamp(label.position, label.end), DOT)
	_drawing.fill(Rect2(place.round(), Vector2.ZERO).grow(2), DOT)
	_drawing.label(text, label.position)
	named.append(_Name.new(NodeLookup.path_of(root, node), [roundi(place.x), roundi(place.y)]))


# Where the node is in the picture, with all below it or alone.
func _rect_of(node: Node, is_whole: bool) -> Rect2:
	var bounds: Variant = Bounds.new(node).value if is_whole else null
	if node is Node3D:
		var solid := node as Node3D
		var box: AABB = bounds if bounds is AABB else solid.global_transform * Extents.box(solid)
		var middle: Variant = _lens.place_of(solid, box.get_center())
		var top: Variant = _lens.place_of(solid, box.get_center() + Vector3.UP * box.size.y / 2)
		if middle == null:
			return NOWHERE
		var place: Vector2 = middle
		var upper: Vector2 = place if top == null else top
		var reach := place.distance_to(upper)
		return Rect2(place, Vector2.ZERO).grow(reach if reach * 2 < SMALL else 0.0)
	var item := node as CanvasItem
	var transform: Variant = _lens.transform_of(item)
	if transform == null:
		return NOWHERE
	if bounds is Rect2 and item.get_global_transform().determinant() != 0:
		return transform * item.get_global_transform().affine_inverse() * bounds
	return transform * Extents.rect(item)


# [param clearance] keeps the label off its node.
func _free_spot(size: Vector2, place: Vector2, clearance: float) -> Rect2:
	for spot in SPOTS:
		var corner := place + spot * size + Vector2(0, signf(spot.y) * clearance)
		var label := Rect2(corner.min(_lens.size - size).maxf(0), size)
		if not _labels.any(func(other: Rect2) -> bool: return other.intersects(label)):
			return label
	return Rect2()
