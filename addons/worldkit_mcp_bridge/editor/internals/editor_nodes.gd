@tool
extends RefCounted
## Finds the editor's private nodes. Any of them may be gone in a later Godot, so each caller
## handles null.


## The first node of a private class, breadth first and outside the edited scene.
static func find(type: String, below: Node = null) -> Node:
	var edited := EditorInterface.get_editor_viewport_2d()
	var waiting: Array[Node] = [below if below else EditorInterface.get_base_control().get_window()]
	for node in waiting:
		if node.get_class() == type:
			return node
		if node != edited:
			waiting.append_array(node.get_children(true))
	return null
