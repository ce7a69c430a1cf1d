@tool
extends RefCounted
## Finds a node by its canonical path, never outside the root and never an internal one.

const Codes := preload("../generated/codes.gd")
const Limits := preload("../generated/limits.gd")
const _Reply := preload("reply.gd")
const Wording := preload("wording.gd")

## In the game, starts a path at the tree's root, where the autoloads are. No node has this name.
const TREE_ROOT := "@root"


## [param path] has passed the node_path format.
static func find(root: Node, path: String, reply: _Reply) -> Node:
	if path == ".":
		return root
	var node := root
	var parts := path.split("/")
	if parts[0] == TREE_ROOT and not Engine.is_editor_hint():
		node = root.get_tree().root
		parts.remove_at(0)
	for part in parts:
		var child := node.get_node_or_null(part)
		if child == null or is_internal(child):
			var text := "There is no node %s.%s" % [Wording.quoted(path), _hint(root, node, part)]
			reply.fail(Codes.NODE_NOT_FOUND, text)
			return null
		node = child
	return node


static func path_of(root: Node, node: Node) -> String:
	var path := String(root.get_path_to(node))
	if Engine.is_editor_hint() or not root.is_inside_tree():
		return path
	if path.begins_with("..") or root.get_parent() == null:
		return TREE_ROOT + String(node.get_path()).trim_prefix("/" + root.get_tree().root.name)
	return path


## False for a node that was taken out. A scene that is not being shown is outside the tree.
static func is_present(root: Node, node: Node) -> bool:
	if root.is_inside_tree():
		return node.is_inside_tree()
	return node == root or root.is_ancestor_of(node)


static func is_internal(node: Node) -> bool:
	var parent := node.get_parent()
	var visible := parent.get_child_count()
	if visible == parent.get_child_count(true):
		return false
	var first := 0 if visible == 0 else parent.get_child(0).get_index(true)
	return node.get_index(true) < first or node.get_index(true) >= first + visible


static func _hint(root: Node, parent: Node, missing: String) -> String:
	if parent == root and missing == root.name:
		return ' Paths leave out the root\'s name; the root itself is ".".'
	if parent == root and not Engine.is_editor_hint() and root.has_node("/root/" + missing):
		return " Did you mean %s/%s?" % [TREE_ROOT, missing]
	var names := PackedStringArray()
	for index in mini(parent.get_child_count(), Limits.SCANNED_CHILDREN):
		names.append(parent.get_child(index).name)
	var near := Wording.near_matches(missing, names)
	for index in near.size():
		near[index] = path_of(root, parent.get_node(near[index]))
	if near.is_empty():
		return " Search for it with godot_find_nodes."
	return " Did you mean %s?" % ", ".join(near)
