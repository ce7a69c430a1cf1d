@tool
extends RefCounted
## Keeps a node where it is in the world while it gets another parent. Undo restores the exact
## numbers that it had, which converting the transform back would not.

const _Journal := preload("../../core/journal.gd")
const NodeEdits := preload("../../editor/undo/node_edits.gd")
const _Request := preload("../request.gd")

## Class → what is saved of where a node is, in an order in which it can be set.
const SAVED: Dictionary[String, Array] = {
	"Node2D": ["position", "rotation", "scale", "skew"],
	"Node3D": ["transform"],
	"Control":
	[
		"layout_mode",
		"anchor_left",
		"anchor_top",
		"anchor_right",
		"anchor_bottom",
		"offset_left",
		"offset_top",
		"offset_right",
		"offset_bottom",
		"grow_horizontal",
		"grow_vertical",
		"rotation",
		"scale",
		"visible",
	],
}

var _node: Node
var _request: _Request
var _global: Variant
var _before: Dictionary


## Before a change after which a container may place the node.
static func keep_for_undo(journal: _Journal, node: Node) -> void:
	journal.record(
		NodeEdits.put_values.bind(node, {}), NodeEdits.put_values.bind(node, _values(node))
	)


## Before the move.
func _init(request: _Request, node: Node) -> void:
	_request = request
	_node = node
	_before = _values(node)
	if not _before.is_empty():
		_global = node.call(&"get_global_transform")
		request.write_guard.begin(node)
		keep_for_undo(request.journal, node)


## After the move.
func finish(keeps_global: bool) -> void:
	if _global == null:
		return
	var move := _request.journal.notes.changes[-1]
	if keeps_global and not _keep_global():
		_request.warn("The new parent has a scale of zero, so the node keeps its local transform.")
	_request.write_guard.finish_move(_request)
	_request.journal.record(
		NodeEdits.put_values.bind(_node, _values(_node)), NodeEdits.put_values.bind(_node, {})
	)
	move.before.values = _before
	move.after.values = _values(_node)


static func _values(node: Node) -> Dictionary:
	var values := {}
	for type in SAVED:
		if node.is_class(type):
			for name: String in SAVED[type]:
				values[name] = node.get(name)
	return values


# Only what differs is set, so that rounding adds no noise to the saved scene.
func _keep_global() -> bool:
	if _node is Node3D:
		return _keep_in_space(_node as Node3D)
	if _node is Control and _node.get_parent() is Container:
		return true
	var item := _node as CanvasItem
	var parent := null if item.top_level else item.get_parent() as CanvasItem
	var frame := Transform2D.IDENTITY if parent == null else parent.get_global_transform()
	if frame.determinant() == 0.0:
		return false
	var global: Transform2D = _global
	var local := frame.affine_inverse() * global
	var now := item.get_transform()
	if not (now.x.is_equal_approx(local.x) and now.y.is_equal_approx(local.y)):
		item.set(&"rotation", local.get_rotation())
		item.set(&"scale", local.get_scale())
		item.set(&"skew", local.get_skew())
	if not item.get_transform().origin.is_equal_approx(local.origin):
		# A control turns about its pivot, so its origin is not its position.
		var position: Vector2 = item.get(&"position")
		item.set(&"position", local.origin - (item.get_transform().origin - position))
	return true


func _keep_in_space(node: Node3D) -> bool:
	var parent := node.get_parent_node_3d()
	var frame := Transform3D.IDENTITY if parent == null else parent.global_transform
	if frame.basis.determinant() == 0.0:
		return false
	var global: Transform3D = _global
	var local := frame.affine_inverse() * global
	if local.basis.is_equal_approx(node.basis):
		local.basis = node.basis
	if not local.is_equal_approx(node.transform):
		node.transform = local
	return true
