@tool
extends RefCounted
## The nodes that were renamed or reparented in other scenes, as one scene that holds those sees it.

const Containers := preload("../../core/containers.gd")
const SceneLosses := preload("scene_losses.gd")
const _SceneText := preload("../../core/text/scene_text.gd")
const _SceneValue := preload("../../core/text/scene_value.gd")
const TextFollower := preload("../../core/paths/text_follower.gd")

## In a packed scene this marks a parent that is given by its path, and a property that is a node.
const PATH_FLAG := 1 << 30
## The bits of a packed node's name. The others are its index.
const NAME_MASK := (1 << 18) - 1

## For each save, oldest first: old path → new path. Empty for one that moved nothing.
var rounds: Array[Dictionary] = []


## [param moves] are from the root of their own scene, which this one has at each of [param places].
func add(moves: Dictionary, places: PackedStringArray) -> void:
	var seen := {}
	for place in places:
		var top := new_path(place)
		for old: String in moves:
			seen[TextFollower.join(top, old)] = TextFollower.join(top, str(moves[old]))
	if not places.is_empty():
		rounds.append(seen)


func new_path(path: String) -> String:
	for moves in rounds:
		var above := path
		while above != "." and not moves.has(above):
			above = TextFollower.parent_path(above)
		if above != ".":
			path = str(moves[above]) + path.trim_prefix(above)
	return path


## A scene like [param scene], which names the nodes where they are now.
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
		for name_at in range(at + 6, at + 6 + nodes[at + 5] * 2, 2):
			if nodes[name_at] & PATH_FLAG:
				var value: Variant = variants[nodes[name_at + 1]]
				variants.append(Containers.mapped(value, _new_value.bind(old)))
				nodes[name_at + 1] = variants.size() - 1
		at += 6 + nodes[at + 5] * 2
		at += 1 + nodes[at]
	packed.merge({"nodes": nodes, "names": names, "node_paths": paths}, true)
	packed.editable_instances = editable.map(_new_node_path)
	var moved := PackedScene.new()
	moved._bundled = packed
	return moved


## The text with the nodes named where they are now. Empty if it need not change, since it names
## none of them, or has the id of each, by which Godot finds it.
func applied_to_text(scene: _SceneText) -> String:
	var edits: Dictionary[_SceneValue, String] = {}
	var is_needed := false
	for section in scene.sections:
		var changes := _new_attributes(section)
		for name in changes:
			if changes[name] != section.attribute(name).trim_prefix("./"):
				edits[scene.attribute_value(section, name)] = changes[name]
				is_needed = is_needed or not _has_id(section, name)
		for value in section.properties:
			if section.attribute("node_paths").contains('"%s"' % value.name):
				for path in value.node_paths():
					var moved := str(_new_value(NodePath(path.text()), section.node_path()))
					if moved != path.text():
						edits[path] = moved
						is_needed = true
	var text := scene.text
	var places := edits.keys()
	places.sort_custom(func(a: _SceneValue, b: _SceneValue) -> bool: return a.start > b.start)
	for place: _SceneValue in places:
		text = text.left(place.start) + var_to_str(edits[place]) + text.substr(place.end)
	return text if is_needed else ""


static func _has_id(section: _SceneText._Section, attribute: String) -> bool:
	var ids := {"name": "unique_id", "parent": "parent_id_path"}
	return section.attributes.has(ids.get(attribute, attribute + "_uid_path"))


func _new_attributes(section: _SceneText._Section) -> Dictionary[String, String]:
	var changes: Dictionary[String, String] = {}
	if section.kind == "node" and section.attributes.has("parent"):
		var path := new_path(section.node_path())
		changes = {"name": path.get_file(), "parent": TextFollower.parent_path(path)}
	elif section.kind in ["connection", "editable"]:
		for name: String in ["from", "to"] if section.kind == "connection" else ["path"]:
			changes[name] = new_path(section.attribute(name).trim_prefix("./"))
	return changes


func _new_node_path(path: NodePath) -> NodePath:
	return NodePath(new_path(str(path).trim_prefix("./")))


# A property holds a node as the path to it from the node at `holder`.
func _new_value(value: Variant, holder: String) -> Variant:
	if value is not NodePath or not value or str(value)[0] in "/%":
		return value
	var target := holder.path_join(str(value)).simplify_path()
	target = target if target else "."
	if target.begins_with("..") or [new_path(holder), new_path(target)] == [holder, target]:
		return value
	var up := Array(TextFollower.names_in(new_path(holder) if holder != "." else ""))
	var down := Array(TextFollower.names_in(new_path(target) if target != "." else ""))
	while up and down and up[0] == down[0]:
		up.pop_front()
		down.pop_front()
	up.fill("..")
	return NodePath("/".join(up + down) if up or down else ".")
