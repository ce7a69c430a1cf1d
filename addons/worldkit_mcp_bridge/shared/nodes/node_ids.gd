@tool
extends RefCounted
## A node's `unique_id`, by which other scenes find it after a move. Only a packed scene tells and
## gives it.

## In a packed node: the type of one that its own scene makes.
const TYPE_INSTANCED := 0x7FFFFFFF


## The node as the root of a scene of its own, without the children that it does not own.
static func pack(node: Node) -> PackedScene:
	var scene := PackedScene.new()
	return scene if scene.pack(node) == OK else null


## Of the root; zero if there is no scene.
static func id_in(scene: PackedScene) -> int:
	return 0 if scene == null else scene._bundled.node_ids[0]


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
