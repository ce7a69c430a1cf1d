@tool
extends RefCounted
## The nodes that were renamed or reparented in other scenes, as one scene that holds those sees it.

const Containers := preload("../../core/containers.gd")
const _HolderLayout := preload("holder_layout.gd")
const _MoveRound := preload("move_round.gd")
const SceneLosses := preload("scene_losses.gd")
const TextFollower := preload("../../core/paths/text_follower.gd")
const _ValueUse := preload("../node_paths/value_use.gd")
const ValueUses := preload("../node_paths/value_uses.gd")

## In a packed scene this marks a parent that is given by its path, and a property that is a node.
const PATH_FLAG := 1 << 30
## The bits of a packed node's name. The others are its index.
const NAME_MASK := (1 << 18) - 1
## Property → the one that names the node where its paths start, by default the parent.
const STARTS: Dictionary[String, String] = {
	"libraries": "root_node",
	"root_motion_track": "root_node",
	"tree_root": "root_node",
	"replication_config": "root_path",
}

## For each save, oldest first. One that moved nothing has no paths.
var rounds: Array[_MoveRound] = []


## [param moves] are as [method NodePlaces.moves_to] gives them for their own scene.
func add(moves: Dictionary, layout: _HolderLayout, follows_all: bool) -> void:
	if layout.places.is_empty():
		return
	var seen := _MoveRound.new()
	seen.is_thorough = follows_all
	for name in layout.unique:
		var scope := new_path(TextFollower.parent_path(name))
		seen.unique[TextFollower.join(scope, name.get_file())] = new_path(layout.unique[name])
	for place in layout.places:
		var top := new_path(place)
		for old: String in moves:
			var table := seen.unique if old.begins_with("%") else seen.paths
			table = seen.starts if old.contains(":") else table
			table[TextFollower.join(top, old)] = TextFollower.join(top, str(moves[old]))
	rounds.append(seen)


func is_thorough() -> bool:
	return rounds.any(func(moves: _MoveRound) -> bool: return moves.is_thorough)


func new_path(path: String) -> String:
	for moves in rounds:
		path = moves.new_path(path)
	return path


## What leads where [param path] did from the node that was at [param start]. The path by which a
## property holds a node always follows, and any other only in the thorough rounds.
func new_route(start: String, path: String, is_node := false) -> String:
	for moves in rounds:
		if is_node or moves.is_thorough:
			path = moves.new_route(start, path, 0)
		start = moves.new_path(start)
	return path


## As [method new_route], for a path that has followed all rounds but the last.
func last_route(start: String, path: String, climbs := 0) -> String:
	for moves: _MoveRound in rounds.slice(0, -1):
		start = moves.new_path(start)
	return rounds[-1].new_route(start, path, climbs)


## The node where the paths in a property of [param node] start; empty if it is outside the scene.
## [param paths] has the node's other properties that are paths, by name.
func start_of(node: String, property: String, paths: Dictionary) -> String:
	var naming: String = STARTS.get(property.get_slice("/", 0), "")
	if naming.is_empty() or rounds.is_empty():
		return node
	if not paths.has(naming) and rounds[0].starts.has(node + ":" + naming):
		return rounds[0].starts[node + ":" + naming]
	var start: String = rounds[0].walk(node, TextFollower.names_in(str(paths.get(naming, ".."))))
	return start if rounds[0].rest.is_empty() else ""


## Makes the resources that [param file] embeds follow the last round, in place. One that several
## nodes share follows only if that suits them all. Tells whether any has changed.
func apply_to_resources(scene: PackedScene, file: String) -> bool:
	if rounds.is_empty() or not rounds[-1].is_thorough:
		return false
	var state := scene.get_state()
	var finder := ValueUses.new()
	var wanted: Dictionary[_ValueUse, String] = {}
	for index in state.get_node_count():
		var values := SceneLosses.values_at(state, index)
		for name: String in values:
			var start := start_of(SceneLosses.path_at(state, index), name, values)
			for use: _ValueUse in finder.in_resources_of(values[name]):
				var path := last_route(start, use.path) if start else use.path
				wanted[use] = path if wanted.get(use, path) == path else use.path
	var has_changed := false
	for use in wanted:
		if wanted[use] != use.path and use.file in ["", file]:
			use.rewrite(wanted[use])[0].call()
			has_changed = true
	return has_changed


## A scene like [param scene], which names the nodes where they are now. It shares its resources.
func applied_to(scene: PackedScene) -> PackedScene:
	var state := scene.get_state()
	var packed: Dictionary = scene._bundled
	var nodes: PackedInt32Array = packed.nodes
	var names: PackedStringArray = packed.names
	var variants: Array = packed.variants
	var paths: Array = packed.node_paths
	var id_paths: Array = packed.id_paths
	var editable: Array = packed.editable_instances
	paths = paths.map(_new_node_path)
	# A node is its parent, owner, type, name and instance, then its properties and its groups.
	var at := 0
	for index in state.get_node_count():
		var old := SceneLosses.path_at(state, index)
		var path := new_path(old)
		if path != old:
			nodes[at] = PATH_FLAG | paths.size()
			paths.append(NodePath(TextFollower.parent_path(path)))
			id_paths.append(PackedInt32Array())
			nodes[at + 3] = nodes[at + 3] & ~NAME_MASK | names.size()
			names.append(path.get_file())
		var values := SceneLosses.values_at(state, index) if is_thorough() else {}
		for name_at in range(at + 6, at + 6 + nodes[at + 5] * 2, 2):
			var is_node := nodes[name_at] & PATH_FLAG != 0
			if is_node or values:
				var start := start_of(old, names[nodes[name_at] & ~PATH_FLAG], values)
				var value: Variant = variants[nodes[name_at + 1]]
				var moved_value: Variant = Containers.mapped(value, _new_value.bind(start, is_node))
				if moved_value != value:
					variants.append(moved_value)
					nodes[name_at + 1] = variants.size() - 1
		at += 6 + nodes[at + 5] * 2
		at += 1 + nodes[at]
	packed.merge({"nodes": nodes, "names": names, "node_paths": paths}, true)
	packed.editable_instances = editable.map(_new_node_path)
	var moved := PackedScene.new()
	moved._bundled = packed
	return moved


func _new_node_path(path: NodePath) -> NodePath:
	return NodePath(new_path(str(path).trim_prefix("./")))


func _new_value(value: Variant, start: String, is_node: bool) -> Variant:
	if value is not NodePath or start.is_empty():
		return value
	return NodePath(new_route(start, str(value), is_node))
