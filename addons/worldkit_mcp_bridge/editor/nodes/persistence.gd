@tool
extends RefCounted
## Refuses edits of nodes that Godot would drop when the scene is saved.

const Codes := preload("../../generated/codes.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _NodeOrigins := preload("node_origins.gd")
const _Reply := preload("../../core/reply.gd")


## Whether the scene saves this node's properties, and children that are added to it.
static func check_node(root: Node, node: Node, reply: _Reply) -> bool:
	var outer := node
	while outer != root:
		if outer.owner == null:
			var text := "%s was made by a script and is not saved with the scene. Edit that script."
			reply.fail(Codes.WOULD_NOT_PERSIST, text % NodeLookup.path_of(root, outer))
			return false
		if outer.owner != root and not root.is_editable_instance(outer.owner):
			var text := (
				"%s is inside the instance %s, so the change would not be saved."
				+ " Set that instance's editable_children to true, or edit %s itself."
			)
			var path := NodeLookup.path_of(root, node)
			var instance := NodeLookup.path_of(root, outer.owner)
			var file := outer.owner.scene_file_path
			reply.fail(Codes.WOULD_NOT_PERSIST, text % [path, instance, file])
			return false
		outer = outer.get_parent()
	return true


## Whether the node is there again when the scene is loaded, so that others may refer to it.
static func check_exists(root: Node, node: Node, reply: _Reply) -> bool:
	var outer := node
	while outer != root and outer.owner != null:
		outer = outer.get_parent()
	return outer == root or check_node(root, outer, reply)


## Whether the scene saves that this node is renamed, moved or deleted.
static func check_place(root: Node, node: Node, origins: _NodeOrigins, reply: _Reply) -> bool:
	if not check_exists(root, node, reply):
		return false
	var text := "%s comes from %s, and would be back as it was when this scene is loaded."
	text += " Rename, move or delete it in that scene, or hide it here."
	var path := NodeLookup.path_of(root, node)
	if node.owner != root:
		reply.fail(Codes.WOULD_NOT_PERSIST, text % [path, node.owner.scene_file_path])
	elif origins.is_inherited(node):
		reply.fail(Codes.WOULD_NOT_PERSIST, text % [path, origins.base().resource_path])
	return not reply.failed and check_node(root, node, reply)


## The lowest index that the scene saves for a child of its own. Only an inheriting scene can put
## one before the children that an instance brings.
static func first_index(root: Node, parent: Node, origins: _NodeOrigins) -> int:
	if parent.owner != root or parent.scene_file_path.is_empty() or origins.base() != null:
		return 0
	var index := 0
	while index < parent.get_child_count() and parent.get_child(index).owner != root:
		index += 1
	return index
