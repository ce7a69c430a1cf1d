@tool
extends RefCounted
## Finds the node that an argument names, and checks its class.

const Codes := preload("../generated/codes.gd")
const Persistence := preload("../editor/nodes/persistence.gd")
const _Request := preload("request.gd")


## A failure names [param argument] as the source of [param path].
static func of_class(
	request: _Request, path: String, classes: Array[String], argument: String
) -> Node:
	var node := request.node_at(path)
	if node == null or classes.any(node.is_class):
		return node
	var text := "%s: %s is a %s. Name a node of class %s, or add one with godot_create_node."
	var parts := [argument, path, node.get_class(), " or ".join(classes)]
	request.fail(Codes.INVALID_ARGUMENT, text % parts)
	return null


## As [method of_class], for a node whose changes the scene must save.
static func editable(
	request: _Request, path: String, classes: Array[String], argument := "node_path"
) -> Node:
	var node := of_class(request, path, classes, argument)
	return node if node != null and Persistence.check_node(request.root, node, request) else null
