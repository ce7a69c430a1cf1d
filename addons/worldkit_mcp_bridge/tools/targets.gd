@tool
extends RefCounted
## The nodes that a request's arguments name, checked for their class.

const Codes := preload("../generated/codes.gd")
const Persistence := preload("../editor/nodes/persistence.gd")
const _Request := preload("request.gd")


static func of_class(request: _Request, classes: Array[String], argument: String) -> Node:
	var node := request.node(argument)
	if node == null or classes.any(node.is_class):
		return node
	var text := "%s: %s is a %s. Name a node of class %s, or add one with godot_create_node."
	var parts := [argument, request.text(argument), node.get_class(), " or ".join(classes)]
	request.fail(Codes.INVALID_ARGUMENT, text % parts)
	return null


## As [method of_class], for a node whose changes the scene must save.
static func editable(request: _Request, classes: Array[String], argument := "node_path") -> Node:
	var node := of_class(request, classes, argument)
	return node if node != null and Persistence.check_node(request.root, node, request) else null
