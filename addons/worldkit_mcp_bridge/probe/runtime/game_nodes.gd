extends RefCounted
## The running game's nodes, by the same paths as in the editor.

const Codes := preload("../../generated/codes.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _Reply := preload("../../core/reply.gd")


## Where paths start: the current scene, or the window while there is none.
static func root() -> Node:
	var tree := Engine.get_main_loop() as SceneTree
	return tree.root if tree.current_scene == null else tree.current_scene


static func window() -> Window:
	return (Engine.get_main_loop() as SceneTree).root


static func has_scene() -> bool:
	return root() != window()


## False for a path that starts at the window.
static func is_in_scene(path: String) -> bool:
	return path.get_slice("/", 0) != NodeLookup.TREE_ROOT


static func find(path: String, reply: _Reply) -> Node:
	return NodeLookup.find(root(), path, reply) if check_start(path, reply) else null


static func check_start(path: String, reply: _Reply) -> bool:
	if is_in_scene(path) and not has_scene():
		var text := 'The game has no current scene now. Step a frame, or start the path with "%s".'
		reply.fail(Codes.NODE_NOT_FOUND, text % NodeLookup.TREE_ROOT)
	return not reply.failed


## As [method find], but quick enough for every frame because it explains nothing.
static func peek(path: String) -> Node:
	if not is_in_scene(path):
		return window().get_node_or_null("." + path.trim_prefix(NodeLookup.TREE_ROOT))
	return root().get_node_or_null(path) if has_scene() else null


## Instance id → the object's type, with the path of a node or a file.
static func name_objects(ids: Array) -> Dictionary:
	var names := {}
	for id: int in ids:
		var object := instance_from_id(id)
		if object == null:
			continue
		var script: Script = object.get_script()
		var type := String(script.get_global_name()) if script != null else ""
		names[id] = {"type": type if type else object.get_class()}
		if object is Node and (object as Node).is_inside_tree():
			names[id].path = NodeLookup.path_of(root(), object as Node)
		elif object is Resource and not (object as Resource).is_built_in():
			names[id].path = (object as Resource).resource_path
	return names
