@tool
extends RefCounted
## Takes the person to a node, a line or a file.

const ResourceFormat := preload("../../core/resource_format.gd")


## Returns why it cannot; empty if it has.
static func go_to(file: String, node: String, line: int) -> String:
	var root := EditorInterface.get_edited_scene_root()
	if file.begins_with("res://") and not FileAccess.file_exists(file):
		return "%s is no longer there." % file
	if node and file.begins_with("res://"):
		EditorInterface.open_scene_from_path(file)
		root = EditorInterface.get_edited_scene_root()
	if node:
		var is_shown := root != null and (root.scene_file_path == file or not root.scene_file_path)
		var found := root.get_node_or_null(node) if is_shown else null
		return select(found) if found != null else "The scene has no node %s now." % node
	var loaded := load(file) if ResourceLoader.exists(file) else null
	if loaded is Script:
		EditorInterface.edit_script(loaded as Script, maxi(line, 1))
		EditorInterface.set_main_screen_editor("Script")
	elif loaded is PackedScene and ResourceFormat.is_scene(file):
		EditorInterface.open_scene_from_path(file)
	elif loaded != null:
		EditorInterface.edit_resource(loaded)
	else:
		EditorInterface.select_file(file)
	return ""


static func select(node: Node) -> String:
	var root := EditorInterface.get_edited_scene_root()
	if node == null or root == null or not (node == root or root.is_ancestor_of(node)):
		return "That node is not in the scene being edited."
	EditorInterface.get_selection().clear()
	EditorInterface.get_selection().add_node(node)
	return ""
