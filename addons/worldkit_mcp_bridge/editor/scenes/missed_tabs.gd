@tool
extends RefCounted
## The open scenes that Godot does not update when another is saved: those that have it as the
## base of a scene that they instance or inherit. They would be saved with its old values as their
## own.

const ResourceFormat := preload("../../core/resource_format.gd")
const Uids := preload("../../core/uids.gd")


static func of(path: String) -> Array[String]:
	var missed: Array[String] = []
	for root in EditorInterface.get_open_scene_roots():
		if root != null and root.scene_file_path not in ["", path]:
			var parts := {_base_of(root.scene_file_path): true}
			for node in root.find_children("*", "", true, false):
				parts[node.scene_file_path] = true
			if parts.keys().any(_inherits.bind(path)):
				missed.append(root.scene_file_path)
	return missed


static func _inherits(scene: String, path: String) -> bool:
	var line := [_base_of(scene)]
	while line[-1] not in ["", path] and line.count(line[-1]) == 1:
		line.append(_base_of(str(line[-1])))
	return line[-1] == path


# Empty if it has none.
static func _base_of(scene: String) -> String:
	if not ResourceFormat.is_scene(scene) or not FileAccess.file_exists(scene):
		return ""
	var used := Array(Uids.dependencies(scene))
	if not used.any(ResourceFormat.is_scene) or not used.all(FileAccess.file_exists):
		return ""
	var packed := load(scene) as PackedScene
	var base := null if packed == null else packed.get_state().get_node_instance(0) as PackedScene
	return "" if base == null else base.resource_path
