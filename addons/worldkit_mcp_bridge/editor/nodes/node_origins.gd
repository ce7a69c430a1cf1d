@tool
extends RefCounted
## Finds the other scenes that define a node: the instanced scenes that it belongs to, and the one
## that the edited scene inherits. The edited scene can add to what they define, but not remove it.

const ResourceFormat := preload("../../core/resource_format.gd")
const SceneText := preload("../../core/text/scene_text.gd")

## The last root that was seen to inherit nothing, which spares most calls a look at its file.
static var _plain_root_id := 0

var _root: Node
var _base: PackedScene
var _is_base_known := false
var _scenes: Dictionary[String, PackedScene] = {}
## Scene → node path → the node's place in the scene's state.
var _places: Dictionary[PackedScene, Dictionary] = {}


class _Source:
	var scene: PackedScene
	## From the root of that scene.
	var path: NodePath
	var groups: PackedStringArray
	## The node's place in the scene's state.
	var place: int
	var _values := {}

	## Name → value of the properties that this scene sets.
	func values() -> Dictionary:
		var state := scene.get_state()
		for index in 0 if _values else state.get_node_property_count(place):
			var name := String(state.get_node_property_name(place, index))
			_values[name] = state.get_node_property_value(place, index)
		return _values


func _init(root: Node) -> void:
	_root = root


## The scene that the edited one inherits, or null.
func base() -> PackedScene:
	if not _is_base_known and _root.get_instance_id() != _plain_root_id:
		_base = _find_base()
		if _base == null:
			_plain_root_id = _root.get_instance_id()
	_is_base_known = true
	return _base


func is_inherited(node: Node) -> bool:
	return not _sources_in(base(), _root.get_path_to(node)).is_empty()


## The other scenes that have an entry for [param node]. Each overrides those after it.
func sources_of(node: Node) -> Array[_Source]:
	var sources: Array[_Source] = []
	var holder := node
	while holder != null and holder != _root:
		var file := holder.scene_file_path
		if file and not _scenes.has(file):
			_scenes[file] = load(file) if ResourceLoader.exists(file) else null
		if file:
			sources = _sources_in(_scenes[file], holder.get_path_to(node)) + sources
		holder = holder.owner
	return _sources_in(base(), _root.get_path_to(node)) + sources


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
			source.place = place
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
