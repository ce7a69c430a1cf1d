@tool
extends RefCounted
## Finds the file paths that open scenes and loaded resources hold in memory, saved or not, and can
## change those of files that move.

const Containers := preload("../../core/containers.gd")
const Imports := preload("imports.gd")
const PathLiterals := preload("path_literals.gd")
const _StoredValues := preload("../../shared/values/stored_values.gd")
const Uids := preload("../../core/uids.gd")

## The paths that were met, as they were before any change.
var paths: Dictionary[String, bool] = {}
## Those of them that are instanced.
var instances: Dictionary[String, bool] = {}
## Only resources and instances follow, and not the paths in strings.
var keeps_strings := false

var _new_path_of: Callable
var _values := _StoredValues.new([TYPE_STRING, TYPE_PACKED_STRING_ARRAY, TYPE_OBJECT])


## [param new_path_of] gives the path that a path becomes; without it, nothing changes.
func _init(new_path_of: Callable = str) -> void:
	_new_path_of = new_path_of


func visit_scene(root: Node) -> void:
	var nodes: Array[Node] = [root]
	for node in nodes:
		nodes.append_array(node.get_children())
		if node.scene_file_path and node != root:
			instances[node.scene_file_path] = true
		var path := _visit_path(node.scene_file_path)
		if path != node.scene_file_path:
			node.scene_file_path = path
		_visit_stored(node)


## [param resource] may be null.
func visit_resource(resource: Resource) -> void:
	if resource != null and _enter(resource):
		_visit_stored(resource)


## As [method visit_resource], for one that is about to be saved, be it a packed scene.
func visit_file(resource: Resource) -> void:
	_enter(resource)
	_visit_stored(resource)


## A copy of a setting's value, with its paths changed.
func changed(value: Variant) -> Variant:
	return Containers.mapped(value, _changed_item)


# An autoload has a "*" before its path, and a subresource or a locale follows one after a colon.
func _visit_path(text: String) -> String:
	if text.left(6) in PathLiterals.SCHEMES and text.count("://") > 1:
		# With no file name, it is read as plain data.
		return PathLiterals.rewrite("", text, _visit_path)
	if text.begins_with("uid://"):
		paths[Uids.path_of(text)] = true
	if not text.trim_prefix("*").begins_with("res://"):
		return text
	var path := "res:" + text.get_slice(":", 1)
	paths[path] = true
	return text.replace(path, str(_new_path_of.call(path)))


func _changed_item(item: Variant) -> Variant:
	if item is PackedStringArray:
		var texts: Array = type_convert(item, TYPE_ARRAY)
		return PackedStringArray(texts.map(_visit_path))
	return _visit_path(str(item)) if item is String else item


func _visit_stored(object: Object) -> void:
	for place in _values.below(object, _enter):
		var item: Variant = _changed_item(place.value)
		if item != place.value and not keeps_strings:
			var whole: Variant = place.holder.get(place.property)
			whole = Containers.replaced(whole, place.trail, item)
			_change_quietly(place.holder, place.holder.set.bind(place.property, whole))


# Follows the resource's own path. True if what it holds is the editor's to change.
func _enter(resource: Resource) -> bool:
	var path := _visit_path(resource.resource_path)
	if path != resource.resource_path:
		_change_quietly(resource, resource.take_over_path.bind(path))
	var is_asset := not resource.is_built_in() and Imports.is_asset(path)
	return resource is not Script and resource is not PackedScene and not is_asset


# The file has the new path already, so the next save need not write it again.
func _change_quietly(object: Object, change: Callable) -> void:
	var was_edited := EditorInterface.is_object_edited(object)
	change.call()
	EditorInterface.set_object_edited(object, was_edited)
