@tool
extends "../../core/paths/text_follower.gd"
## The moves between two versions of a scene, as one scene that holds it sees them. Every node that
## a path names is taken to exist.

## Old path → new path.
var paths := {}
## A node's old path joined with a "%Name" that it owns → that node's old path.
var unique := {}
## Such as "Unit/Anim:root_node" → the old path of the node that the inner scene gives it.
var starts := {}
## All paths follow, and not only those by which a scene file gives places and nodes.
var is_thorough := false

## Of the last walk: the nodes that it passed, and each unique name's start and node.
var _passed := PackedStringArray()
var _unique_steps: Array[PackedStringArray] = []


func new_path(path: String) -> String:
	var above := path
	while above != "." and not paths.has(above):
		above = parent_path(above)
	return path if above == "." else str(paths[above]) + path.trim_prefix(above)


## What leads where [param path] did, which starts [param climbs] parents above [param start].
func new_route(start: String, path: String, climbs: int) -> String:
	var up := names_in("../".repeat(climbs))
	var from: String = walk(new_path(start), up)
	var is_inside := rest.is_empty()
	var old_from: String = walk(start, up)
	if not (is_inside and rest.is_empty()) or names_in(path).is_empty() or path.begins_with("/"):
		return path
	_passed = [start, old_from]
	_unique_steps = []
	var target: String = walk(old_from, names_in(path))
	if Array(_passed).all(func(node: String) -> bool: return new_path(node) == node):
		return path
	var names := PackedStringArray(["."] if path.begins_with("./") else [])
	for step in _unique_steps:
		names += _between(from, new_path(step[0]))
		from = new_path(step[1])
		names.append("%" + from.get_file())
	names += _between(from, new_path(target)) + rest
	var colon := path.find(":")
	return ("/".join(names) if names else ".") + ("" if colon < 0 else path.substr(colon))


static func _between(from: String, to: String) -> PackedStringArray:
	var up := Array(names_in("" if from == "." else from))
	var down := Array(names_in("" if to == "." else to))
	while up and down and up[0] == down[0]:
		up.pop_front()
		down.pop_front()
	up.fill("..")
	return PackedStringArray(up + down)


func _child_of(node: Variant, name: String) -> Variant:
	_passed.append(join(str(node), name))
	return _passed[-1]


func _unique_of(node: Variant, name: String) -> Variant:
	var scope := str(node)
	while scope != "." and not unique.has(join(scope, name)):
		scope = parent_path(scope)
	var found: Variant = unique.get(join(scope, name))
	if found != null:
		_passed.append(str(found))
		_unique_steps.append(PackedStringArray([node, found]))
	return found
