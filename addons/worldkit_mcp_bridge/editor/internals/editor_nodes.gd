@tool
extends RefCounted
## Finds the editor's private nodes. Any of them may be gone in a later Godot, so each caller
## handles null.


## The first node of a private class, breadth first and outside the edited scene.
static func find(type: String, below: Node = null) -> Node:
	var edited := EditorInterface.get_editor_viewport_2d()
	var level: Array[Node] = [below if below else EditorInterface.get_base_control().get_window()]
	while not level.is_empty():
		var next: Array[Node] = []
		for node in level:
			if node.get_class() == type:
				return node
			if node != edited:
				next.append_array(node.get_children(true))
		level = next
	return null
