@tool
extends RefCounted
## Tells the nodes that lead to a control on the screen from the rest of a scene, which may be huge.

const Codes := preload("../../generated/codes.gd")
const Limits := preload("../../generated/limits.gd")
const _Reply := preload("../../core/reply.gd")

var _above_controls: Dictionary[Node, bool] = {}
var _reply: _Reply


func _init(top: Node, reply: _Reply) -> void:
	_reply = reply
	for control in top.find_children("", "Control", true, false):
		var parent := control.get_parent()
		while parent != null and parent is not Control and not _above_controls.has(parent):
			_above_controls[parent] = true
			parent = parent.get_parent()


## Whether the node is a control, or has one below it that may be on the screen.
func matters(node: Node) -> bool:
	if node is Control:
		return true
	if not _above_controls.has(node):
		return false
	if node is SubViewport and node.get_parent() is not SubViewportContainer:
		var text := "The controls in the SubViewport %s are left out: it is drawn as a texture."
		_reply.warn(text % node.name)
		return false
	return true


## False, with a failure, if the person has taken the node away between two frames of a walk.
func check_present(node: Node) -> bool:
	if node == null or not node.is_inside_tree():
		_reply.fail(Codes.EDITOR_BUSY, "The scene changed while it was read. Ask again.")
	return not _reply.failed


## False, with a failure, once a walk has come to too many nodes.
func check_count(count: int) -> bool:
	if count > Limits.UI_NODES:
		var text := "More than %d controls are visible. Hide some, or read them with %s."
		_reply.fail(Codes.TOO_LARGE, text % [Limits.UI_NODES, "godot_find_nodes"])
	return not _reply.failed
