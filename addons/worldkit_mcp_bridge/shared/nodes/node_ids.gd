@tool
extends RefCounted
## A node's `unique_id`, by which other scenes find it after a move. Only a packed scene tells and
## gives it.

## In a packed node: the type of one that its own scene makes.
const TYPE_INSTANCED := 0x7FFFFFFF


## Zero for a node that has none. [param known] keeps those of the whole scene for further calls.
static func of(node: Node, root: Node, known := {}) -> int:
	# Godot logs errors as it packs a node whose children belong to a scene around it.
	var is_leaf := node.get_children().all(func(it: Node) -> bool: return it.owner != root)
	if not known.has(node.get_instance_id()) and (is_leaf or not known.has(root.get_instance_id())):
		var top := node if is_leaf else root
		var scene := PackedScene.new()
		var state := scene.get_state() if scene.pack(top) == OK else null
		var ids: PackedInt32Array = scene._bundled.node_ids
		for index in 0 if state == null else (1 if is_leaf else state.get_node_count()):
			known[top.get_node(state.get_node_path(index)).get_instance_id()] = ids[index]
	return known.get(node.get_instance_id(), 0)


## A fresh node with that id: an instance of [param scene] if there is one, or else a [param type].
static func make(type: String, id: int, scene: PackedScene = null) -> Node:
	# Each is its parent, owner, type, name, instance, and its numbers of properties and groups.
	var holder := [-1, -1, 0, 0, -1, 0, 0]
	var made := [0, 0, 1, 1, -1, 0, 0] if scene == null else [0, 0, TYPE_INSTANCED, 1, 0, 0, 0]
	var packed := PackedScene.new()
	packed._bundled = {
		"names": PackedStringArray(["Node", type]),
		"variants": [scene],
		"node_count": 2,
		"nodes": PackedInt32Array(holder + made),
		"node_ids": PackedInt32Array([0, id]),
		"conn_count": 0,
		"conns": PackedInt32Array(),
		"version": 3,
	}
	var parent := packed.instantiate(PackedScene.GEN_EDIT_STATE_MAIN)
	if parent == null:
		return null
	var node := parent.get_child(0)
	node.owner = null
	parent.remove_child(node)
	parent.free()
	return node
