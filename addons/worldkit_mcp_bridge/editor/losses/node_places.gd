@tool
extends RefCounted
## Where the nodes of a scene were at one time, such as when a file that names them was written.

const _NodePlaces := preload("node_places.gd")

## A node's instance id → its path. While the nodes are replaced, the key is its present path.
var _paths := {}
## The set of paths of the nodes that had a unique name in this scene.
var _unique := {}
## The path of an animation mixer → that of the node where its tracks start.
var _mixer_roots := {}


## [param first_ids] gives, for a node that has taken another's place, the id that it goes by.
func _init(root: Node = null, first_ids := {}) -> void:
	for node: Node in [] if root == null else root.find_children("*", ""):
		var path := String(root.get_path_to(node))
		_paths[first_ids.get(node.get_instance_id(), node.get_instance_id())] = path
		if node.unique_name_in_owner and node.owner == root:
			_unique[path] = true
		var mixer := node as AnimationMixer
		if mixer != null and mixer.has_node(mixer.root_node):
			_mixer_roots[path] = String(root.get_path_to(mixer.get_node(mixer.root_node)))


## Each node's path here → its path in [param later]; empty if none has moved. Two kinds of key
## give a path here instead: a node's "%Name", and a mixer's path with ":root_node" after it.
func moves_to(later: _NodePlaces) -> Dictionary:
	var moves := {}
	for id: int in _paths:
		if later._paths.has(id):
			moves[_paths[id]] = later._paths[id]
	if moves.keys() == moves.values():
		return {}
	for path: String in _unique:
		moves["%" + path.get_file()] = path
	for path: String in _mixer_roots:
		moves[path + ":root_node"] = _mixer_roots[path]
	return moves


## For while the nodes are replaced, which are at [param now] until then.
func detached(now: _NodePlaces) -> _NodePlaces:
	var places := new()
	places._unique = _unique
	places._mixer_roots = _mixer_roots
	for id: int in _paths:
		if now._paths.has(id):
			places._paths[now._paths[id]] = _paths[id]
	return places


## For the nodes that have been built. [param moved] gives the new path for an old one.
func attached(root: Node, moved: Callable) -> _NodePlaces:
	var places := new()
	for path: String in _paths:
		var node := root.get_node_or_null(str(moved.call(path)))
		if node != null:
			places._paths[node.get_instance_id()] = moved.call(_paths[path])
	for path: String in _unique:
		places._unique[moved.call(path)] = true
	for path: String in _mixer_roots:
		places._mixer_roots[moved.call(path)] = moved.call(_mixer_roots[path])
	return places
