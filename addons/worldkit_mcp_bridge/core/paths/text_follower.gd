@tool
@abstract
extends "path_follower.gd"
## Follows paths in a scene that is not loaded. A node is its path from the root, which is ".".


static func join(parent: String, path: String) -> String:
	if parent == "." or path == ".":
		return path if parent == "." else parent
	return parent + "/" + path


static func parent_path(node: String) -> String:
	var cut := node.rfind("/")
	return "." if cut < 0 else node.left(cut)


func _parent_of(node: Variant) -> Variant:
	if node == ".":
		return null
	return parent_path(str(node))
