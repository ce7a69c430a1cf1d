@tool
extends RefCounted
## Finds the editor's private nodes. Any of them may be gone in a later Godot, so each caller
## handles null.

## A search of the whole editor takes milliseconds.
static var _found_ids: Dictionary[String, int] = {}


## The first node of a private class, breadth first and outside the edited scene.
static func find(type: String, below: Node = null) -> Node:
	if below != null:
		return _search(type, below)
	var node := instance_from_id(_found_ids[type]) as Node if _found_ids.has(type) else null
	if node == null or not node.is_inside_tree():
		node = _search(type, EditorInterface.get_base_control().get_window())
	if node != null:
		_found_ids[type] = node.get_instance_id()
	return node


static func _search(type: String, top: Node) -> Node:
	var edited := EditorInterface.get_editor_viewport_2d()
	var waiting: Array[Node] = [top]
	for node in waiting:
		if node.get_class() == type:
			return node
		if node != edited:
			waiting.append_array(node.get_children(true))
	return null
