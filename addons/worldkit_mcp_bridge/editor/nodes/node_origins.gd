@tool
extends RefCounted
## Finds the other scenes that define a node: the instanced scenes that it belongs to, and the one
## that the edited scene inherits. The edited scene can add to what they define, but not remove it.

const ResourceFormat := preload("../../core/resource_format.gd")
const SceneText := preload("../../core/text/scene_text.gd")

var _root: Node
var _base: PackedScene
var _is_base_known := false
## Scene → node path → the node's place in the scene's state.
var _places: Dictionary[PackedScene, Dictionary] = {}


class _Source:
	var scene: PackedScene
	## From the root of that scene.
	var path: NodePath
	var groups: PackedStringArray


func _init(root: Node) -> void:
	_root = root


## The scene that the edited one inherits, or null.
func base() -> PackedScene:
	if not _is_base_known:
		_is_base_known = true
		_base = _find_base()
	return _base


func is_inherited(node: Node) -> bool:
	return not _sources_in(base(), _root.get_path_to(node)).is_empty()


## The other scenes that have an entry for [param node].
func sources_of(node: Node) -> Array[_Source]:
	var sources := _sources_in(base(), _root.get_path_to(node))
	var holder := node
	while holder != null and holder != _root:
		if ResourceLoader.exists(holder.scene_file_path):
			var scene := load(holder.scene_file_path) as PackedScene
			sources.append_array(_sources_in(scene, holder.get_path_to(node)))
		holder = holder.owner
	return sources


# No call tells a node's base scene. Packing does, but takes long, so the file is asked first.
func _find_base() -> PackedScene:
	var file := _root.scene_file_path
	if ResourceFormat.is_text(file) and FileAccess.file_exists(file):
		var path := SceneText.base_scene_of(file)
		return load(path) if ResourceLoader.exists(path) else null
	var packed := PackedScene.new()
	return packed.get_state().get_node_instance(0) if packed.pack(_root) == OK else null


func _sources_in(scene: PackedScene, path: NodePath) -> Array[_Source]:
	var sources: Array[_Source] = []
	while scene != null and scene.can_instantiate():
		var state := scene.get_state()
		var place: int = _places_in(scene).get(String(path), -1)
		if place >= 0:
			var source := _Source.new()
			source.scene = scene
			source.path = path
			source.groups = state.get_node_groups(place)
			sources.append(source)
		scene = state.get_node_instance(0)
	return sources


func _places_in(scene: PackedScene) -> Dictionary:
	if not _places.has(scene):
		var state := scene.get_state()
		_places[scene] = {}
		for place in state.get_node_count():
			_places[scene][String(state.get_node_path(place)).trim_prefix("./")] = place
	return _places[scene]
