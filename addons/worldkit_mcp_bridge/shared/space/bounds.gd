@tool
extends RefCounted
## Measures the global box around a node and the visible nodes below it.

const Boxes := preload("../boxes.gd")
const Extents := preload("extents.gd")
const Limits := preload("../../generated/limits.gd")

const GROUPING: Array[String] = ["Node2D", "Node3D", "Node"]

## A Rect2 or an AABB; null for a branch that has no place.
var value: Variant = null
## False if the branch has more nodes than one request may look at.
var is_whole: bool
## The branch is outside the tree, and has nodes that get their size or place only there.
var needs_showing := false

## The first 2D or 3D node decides which kind is measured, and the other kind is left out.
var _has_kind := false
var _is_3d := false
var _box: Variant = null


func _init(node: Node) -> void:
	is_whole = _scan(node)
	if _box == null and (node is CanvasItem or node is Node3D):
		_box = AABB(Boxes.global(node).origin, Vector3.ZERO)
	if _box != null:
		var box: AABB = _box
		value = Boxes.rounded(box)
		if not _is_3d:
			value = Boxes.rect_of(Boxes.rounded(box))


# Breadth first, so that a branch too large to scan is at least measured by its upper levels.
func _scan(top: Node) -> bool:
	_include(top)
	if top is Control or top.get_child_count() == 0:
		return true
	var scans_left := Limits.SCANNED_CHILDREN - Extents.cost(top)
	var parents: Array[Node] = [top]
	for parent in parents:
		for index in parent.get_child_count():
			if scans_left <= 0:
				return false
			scans_left -= 1
			var child := parent.get_child(index)
			if _is_shown(child):
				# Many nodes only group others, and have no extent to ask for.
				if not (_has_kind and child.get_class() in GROUPING) and _include(child):
					scans_left -= Extents.cost(child)
				if child is not Control:
					parents.append(child)
	return true


# Layers and viewports have coordinates of their own.
func _is_shown(node: Node) -> bool:
	if node is CanvasItem:
		return (node as CanvasItem).visible and not (_has_kind and _is_3d)
	if node is Node3D:
		return (node as Node3D).visible and not (_has_kind and not _is_3d)
	return node is not CanvasLayer and node is not Viewport


# Grows the box around one node. False for a node that covers nothing.
func _include(node: Node) -> bool:
	var found: AABB
	var is_in_tree := node.is_inside_tree()
	if not is_in_tree and (node is Control or node.is_class("CSGShape3D")):
		needs_showing = true
		return false
	if node is CanvasItem:
		_has_kind = true
		var rect := Extents.rect(node as CanvasItem)
		if rect == Rect2():
			return false
		if is_in_tree:
			found = Boxes.box_of((node as CanvasItem).get_global_transform() * rect)
		else:
			found = Boxes.box_of(Boxes.rect_of(Boxes.global(node) * Boxes.box_of(rect)))
	elif node is Node3D:
		_has_kind = true
		_is_3d = true
		var box := Extents.box(node as Node3D)
		if box == AABB():
			return false
		found = Boxes.global(node) * box
	else:
		return false
	var so_far: AABB = found if _box == null else _box
	_box = so_far.merge(found)
	return true
