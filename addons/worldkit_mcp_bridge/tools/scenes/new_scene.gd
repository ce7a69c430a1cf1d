@tool
extends RefCounted
## The contents of a scene file that is about to be created.

const NodeFactory := preload("../../editor/nodes/node_factory.gd")
const _Reply := preload("../../core/reply.gd")

## In a packed node: the place of its type, and the type of one that its base scene makes.
const TYPE_FIELD := 2
const TYPE_INHERITED := 0x7FFFFFFF


static func of_class(type: String, root_name: String, reply: _Reply) -> PackedScene:
	var root := NodeFactory.of_class(type, reply)
	if root == null:
		return null
	var control := root as Control
	if control != null and type == "Control":
		# As the editor's own "User Interface" root.
		control.set_anchors_and_offsets_preset(Control.PRESET_FULL_RECT)
	return _pack(root, root_name)


## Godot lets only the editor's tabs inherit, so this writes the packed form, as .scn files have it.
static func inheriting(base: PackedScene, root_name: String) -> PackedScene:
	var scene := _pack(Node.new(), root_name)
	var packed: Dictionary = scene.get("_bundled")
	var nodes: PackedInt32Array = packed.nodes
	nodes[TYPE_FIELD] = TYPE_INHERITED
	packed.merge({"nodes": nodes, "variants": [base], "base_scene": 0}, true)
	scene.set("_bundled", packed)
	return scene


static func _pack(root: Node, root_name: String) -> PackedScene:
	root.name = root_name
	var scene := PackedScene.new()
	scene.pack(root)
	root.free()
	return scene
