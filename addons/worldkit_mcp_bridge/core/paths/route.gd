@tool
extends "path_follower.gd"
## Where a node path leads among the live nodes of a scene, and which nodes it passes. What is left
## in [member rest] leads out of the scene, or to a node that is not there yet.

## The last node that the path reaches; null if it does not start in this scene.
var target: Node
## The nodes whose name or parent the path relies on.
var steps: Array[Node] = []
## The last node that the path names with "%".
var unique: Node
var is_complete: bool

var _root: Node


## The path starts [param climbs] parents above [param start].
func _init(root: Node, start: Node, climbs: int, path: String) -> void:
	_root = root
	rest = names_in(path)
	if path.begins_with("/"):
		# In the game, the running scene is at /root/Name, unless an autoload has that name.
		var is_ours := rest.slice(0, 2) == PackedStringArray(["root", root.name])
		if is_ours and not ProjectSettings.has_setting("autoload/" + root.name):
			target = walk(_passing(root), rest.slice(2))
	elif start != null and (start.is_inside_tree() or start == root or root.is_ancestor_of(start)):
		target = start
		for _level in climbs:
			target = null if target == null else _parent_of(target)
		if target != null:
			target = walk(target, rest)
	is_complete = target != null and rest.is_empty()


func _parent_of(node: Variant) -> Variant:
	return null if node == _root else _passing(node).get_parent()


func _child_of(node: Variant, name: String) -> Variant:
	var parent: Node = node
	return _passing(parent.get_node_or_null(name))


func _unique_of(node: Variant, name: String) -> Variant:
	var found: Node = _child_of(node, name)
	if found != null:
		unique = found
	return found


func _passing(node: Variant) -> Node:
	if node != null:
		steps.append(node)
	return node
