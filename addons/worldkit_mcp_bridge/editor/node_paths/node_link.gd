@tool
extends RefCounted
## The link that a path use makes, from a node that uses it to the node that it leads to. A path in
## a script or an animation that several nodes share makes one link for each of them.

const _PathUse := preload("path_use.gd")
const _Route := preload("../../core/paths/route.gd")

var use: _PathUse
var user: Node
## Where it led when it was last followed.
var route: _Route

var _root: Node
var _start: Node


func _init(root: Node, path_use: _PathUse, using_node: Node, start: Node) -> void:
	_root = root
	use = path_use
	user = using_node
	_start = start


func follow() -> void:
	if use.node == null:
		route = _Route.new(_root, _start, use.climbs, use.path)
	else:
		route = _Route.new(_root, use.node, 0, "")
		if route.target != null:
			route.steps.append(route.target)


## Whether [param path] leads where [member route] did, or to a node where that led to none.
func is_served_by(path: String) -> bool:
	var trial := _Route.new(_root, _start, use.climbs, path)
	var is_same_end := trial.target == route.target and trial.rest == route.rest
	return is_same_end or (trial.is_complete and not route.is_complete)


## The path that leads where [member route] did, in the old one's style; empty if there is none.
func mended_path() -> String:
	var parts := PackedStringArray()
	var from := _Route.new(_root, _start, use.climbs, "").target
	if use.path.begins_with("/"):
		parts.append("/root/" + _root.name)
		from = _root
	if from == null:
		return ""
	var unique := route.unique
	if unique != null and (unique == route.target or unique.is_ancestor_of(route.target)):
		if from.get_node_or_null("%" + unique.name) != unique:
			parts.append(from.get_path_to(unique.owner))
		parts.append("%" + unique.name)
		from = unique
	if from != route.target or (parts.is_empty() and route.rest.is_empty()):
		parts.append(from.get_path_to(route.target))
	var colon := use.path.find(":")
	return "/".join(parts + route.rest) + ("" if colon < 0 else use.path.substr(colon))
