@tool
extends RefCounted
## What following a move needs to know of a scene that holds the one in which it was made.

const _HolderLayout := preload("holder_layout.gd")
const TextFollower := preload("../../core/paths/text_follower.gd")

## The paths at which it has the root of the inner scene.
var places := PackedStringArray()
## A node's path joined with a "%Name" that it owns → that node. Without those of the inner scene.
var unique: Dictionary[String, String] = {}
## The nodes that this scene adds.
var own_nodes := PackedStringArray()
## Node → the file of the script that this scene gives it.
var scripts: Dictionary[String, String] = {}


func add_node(path: String, is_own: bool, is_unique: bool, script: String) -> void:
	if is_own:
		own_nodes.append(path)
	if is_own and is_unique:
		unique["%" + path.get_file()] = path
	if script:
		scripts[path] = script


## The node at [param path] is an instance of that scene, or inherits it.
func add_instance(path: String, inner: _HolderLayout) -> void:
	for place in inner.places:
		places.append(TextFollower.join(path, place))
	for name in inner.unique:
		unique[TextFollower.join(path, name)] = TextFollower.join(path, inner.unique[name])
