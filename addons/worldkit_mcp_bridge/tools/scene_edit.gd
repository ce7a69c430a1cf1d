@tool
extends RefCounted
## The base of a class that carries out one call which edits the scene. It holds the request, and
## reads the arguments that name a node or hold a Godot value.

const Codes := preload("../generated/codes.gd")
const _Decoder := preload("../shared/values/decoder.gd")
const _Journal := preload("../core/journal.gd")
const Persistence := preload("../editor/nodes/persistence.gd")
const _Reply := preload("../core/reply.gd")
const _Request := preload("request.gd")
const _Slot := preload("../shared/values/slot.gd")

var _request: _Request
var _journal: _Journal


func _init(request: _Request) -> void:
	_request = request
	_journal = request.journal


## The node at [param path] if it has one of [param classes], or a failure that names the argument.
func _node_of(path: String, classes: Array[String], argument: String) -> Node:
	var node := _request.node_at(path)
	if node == null or classes.any(node.is_class):
		return node
	var text := "%s: %s is a %s. Name a node of class %s, or add one with godot_create_node."
	_refuse(text % [argument, path, node.get_class(), " or ".join(classes)])
	return null


## As [method _node_of], for a node whose changes the scene must save.
func _editable(path: String, classes: Array[String], argument := "node_path") -> Node:
	var node := _node_of(path, classes, argument)
	return node if node != null and Persistence.check_node(_request.root, node, _request) else null


## A client's value as the type of that name, such as "Rect2"; null after a failure.
func _decode(given: Variant, type: String, label: String, reply: _Reply = _request) -> Variant:
	return _Decoder.new(null, reply).decode(given, _Slot.new(_Slot.info_of_name(type)), label)


func _refuse(text: String) -> void:
	_request.fail(Codes.INVALID_ARGUMENT, text)


## Clients that must fill in every argument send null or "" for a value that they do not mean.
static func _is_given(value: Variant) -> bool:
	return value != null and not str(value).is_empty()
