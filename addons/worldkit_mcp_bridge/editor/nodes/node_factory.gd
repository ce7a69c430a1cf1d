@tool
extends RefCounted
## Makes the nodes that tools add to the edited scene.

const Classes := preload("../../core/classes.gd")
const Codes := preload("../../generated/codes.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const SceneText := preload("../../core/text/scene_text.gd")


static func of_class(type: String, reply: _Reply) -> Node:
	var script := null if ClassDB.class_exists(type) else Classes.script_of(type) as Script
	if script != null and script.get_instance_base_type().is_empty():
		var text := "%s does not compile, so there is no class %s yet. godot_check says why."
		reply.fail(Codes.LOAD_FAILED, text % [script.resource_path, type])
		return null
	var node := Classes.instantiate(type, "Node", reply) as Node
	if node != null:
		node.name = type
	return node


## Loads a scene that may be instanced in the scene of [param root].
static func load_scene(given_path: String, root: Node, reply: _Reply) -> PackedScene:
	var path := ProjectPaths.resolve_file(given_path, reply)
	if reply.failed:
		return null
	var scene := load(path) as PackedScene if ResourceLoader.exists(path, "PackedScene") else null
	if scene == null or not scene.can_instantiate():
		var text := "%s cannot be loaded as a scene. Check the file." % path
		reply.fail(Codes.LOAD_FAILED, text + SceneText.mark_complaint(path))
	elif includes(scene, root.scene_file_path):
		var text := "%s is or holds this very scene, which would then contain itself."
		reply.fail(Codes.INVALID_ARGUMENT, text % path)
	return null if reply.failed else scene


static func instance(scene: PackedScene, reply: _Reply) -> Node:
	var node := scene.instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE)
	if node == null:
		var text := "%s cannot be instanced. Check its dependencies."
		reply.fail(Codes.LOAD_FAILED, text % scene.resource_path)
	return node


## Whether [param scene] is, instances or inherits the file at [param path], however indirectly.
static func includes(scene: PackedScene, path: String, seen := {}) -> bool:
	if scene.resource_path == path:
		return true
	seen[scene] = true
	var state := scene.get_state()
	for index in state.get_node_count():
		var inner := state.get_node_instance(index)
		if inner != null and not seen.has(inner) and includes(inner, path, seen):
			return true
	return false
