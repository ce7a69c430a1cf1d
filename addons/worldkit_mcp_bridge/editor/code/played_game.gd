@tool
extends RefCounted
## The nodes that a playtest may meet: those of the scene that it starts, and of any that the game
## or the test may change to.

const Facts := preload("facts.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _Places := preload("places.gd")
const _SceneView := preload("scene_view.gd")
const _Sources := preload("sources.gd")
const Uids := preload("../../core/uids.gd")
const _ValueType := preload("value_type.gd")

const SCENE_CHANGES: Array[String] = [
	"change_scene", "change_scene_to_file", "change_scene_to_packed", "change_scene_to_node"
]

## Of the first scene; null if that cannot be read.
var root: _ValueType

var _sources: _Sources
var _places: _Places
var _other_tests: PackedStringArray


## [param scene] is empty for the main scene.
func _init(sources: _Sources, places: _Places, test: String, scene: String) -> void:
	_sources = sources
	_places = places
	_other_tests = sources.index.last_playtests()
	_other_tests.erase(test)
	var main := str(ProjectSettings.get_setting("application/run/main_scene"))
	root = places.root_of(Uids.path_of(scene if scene else main))


## What a path leads to in the first scene, or from the tree's root.
func at_start(path: String) -> Array[_ValueType]:
	if path.get_slice("/", 0) == NodeLookup.TREE_ROOT:
		return _places.follow([], "/root" + path.trim_prefix(NodeLookup.TREE_ROOT))
	return _places.follow(_Places.listed(null if is_missing(path) else root), path)


## Whether another scene may be running that has such a node.
func may_come_later(path: String) -> bool:
	return not _later_views(path).is_empty()


## All that `game.node` may give for a path; nothing if that is not known.
func nodes(path: String) -> Array[_ValueType]:
	var found := at_start(path)
	var is_from_tree := path.begins_with("/") or path.begins_with(NodeLookup.TREE_ROOT)
	if is_from_tree or (found.is_empty() and not is_missing(path)):
		return found
	if found.is_empty() and _sources.autoload(path):
		found.append_array(_Places.listed(_places.autoload(path)))
	for view in _later_views(path):
		var start := _Places.listed(_places.root_of(view.model.path))
		for type in _places.follow(start, path):
			# Code may as well have added another to the first scene.
			type.is_sure = type.is_sure and not is_missing(path)
			found.append(type)
	return found


## Whether the first scene surely has no such node.
func is_missing(path: String) -> bool:
	return root != null and root.view.follow(".", path) == _SceneView.MISSING


func changes_scene() -> bool:
	for way in SCENE_CHANGES:
		if _sources.providers(Facts.NAME + way).any(can_act):
			return true
	return false


## Whether the code of this file may run during the test. That of another test does not.
func can_act(file: String) -> bool:
	return not _other_tests.has(file)


# The other scenes that may have such a node.
func _later_views(path: String) -> Array[_SceneView]:
	var views: Array[_SceneView] = []
	if root == null or not changes_scene():
		return views
	_sources.reads[_Sources.FILE_LIST] = true
	for scene in _sources.all_files():
		var is_other := scene.get_extension() == "tscn" and scene != root.view.model.path
		var view := _places.view_of(scene) if is_other else null as _SceneView
		if view != null and view.follow(".", path) != _SceneView.MISSING:
			views.append(view)
	return views
