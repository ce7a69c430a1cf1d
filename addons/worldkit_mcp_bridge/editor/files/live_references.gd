@tool
extends RefCounted
## Follows the file paths that open scenes and loaded resources hold in memory, saved or not: to
## note them, and to change those of files that move.

const Containers := preload("../../core/containers.gd")
const Imports := preload("imports.gd")

const HOLDING_TYPES: Array[int] = [
	TYPE_NIL, TYPE_STRING, TYPE_OBJECT, TYPE_ARRAY, TYPE_DICTIONARY, TYPE_PACKED_STRING_ARRAY
]

## The paths that were met, as they were before any change.
var paths: Dictionary[String, bool] = {}
## Those of them that are instanced.
var instances: Dictionary[String, bool] = {}

var _new_path_of: Callable
var _seen := {}
var _class_properties: Dictionary[String, Array] = {}


## [param new_path_of] gives the path that a path becomes; without it, nothing changes.
func _init(new_path_of := Callable()) -> void:
	_new_path_of = new_path_of


func visit_scene(root: Node) -> void:
	var ahead: Array[Node] = [root]
	while not ahead.is_empty():
		var node: Node = ahead.pop_back()
		ahead.append_array(node.get_children())
		if node.scene_file_path:
			if node != root:
				instances[node.scene_file_path] = true
			var path := _visit_path(node.scene_file_path)
			if path != node.scene_file_path:
				node.scene_file_path = path
		_visit_properties(node, _node_properties(node))


## The value with its paths changed: a copy if it is a container that holds such a path.
func visit(value: Variant) -> Variant:
	match typeof(value):
		TYPE_STRING:
			return _visit_path(str(value))
		TYPE_OBJECT:
			if is_instance_valid(value) and value is Resource and not _seen.has(value):
				var resource: Resource = value
				_visit_resource(resource)
		TYPE_ARRAY, TYPE_PACKED_STRING_ARRAY:
			return _visit_items(value)
		TYPE_DICTIONARY:
			var entries: Dictionary = value
			return _visit_entries(entries)
	return value


# An autoload has a "*" before its path, and a subresource or a locale follows one after a colon.
func _visit_path(text: String) -> String:
	if not text.begins_with("res://") and not text.begins_with("*res://"):
		return text
	var start := text.find("res://")
	var path := "res://" + text.substr(start + "res://".length()).get_slice(":", 0)
	paths[path] = true
	if not _new_path_of.is_valid():
		return text
	return text.left(start) + _new_path_of.call(path) + text.substr(start + path.length())


func _visit_resource(resource: Resource) -> void:
	_seen[resource] = true
	var old_path := resource.resource_path
	var path := _visit_path(old_path)
	var was_edited := EditorInterface.is_object_edited(resource)
	if path != old_path:
		resource.take_over_path(path)
	var is_asset := not resource.is_built_in() and Imports.is_asset(path)
	if resource is not Script and resource is not PackedScene and not is_asset:
		_visit_properties(resource, _holding(resource.get_property_list()))
	EditorInterface.set_object_edited(resource, was_edited)


func _visit_properties(object: Object, names: Array) -> void:
	for name: String in names:
		var value: Variant = object.get(name)
		var changed: Variant = visit(value)
		if not is_same(changed, value):
			object.set(name, changed)


func _visit_items(items: Variant) -> Variant:
	var result: Variant = items
	for index: int in len(items):
		var item: Variant = visit(items[index])
		if typeof(item) in HOLDING_TYPES and not is_same(item, items[index]):
			if is_same(result, items):
				result = Callable.create(items, &"duplicate").call()
			result[index] = item
	return result


func _visit_entries(entries: Dictionary) -> Dictionary:
	var pairs := Containers.items_of(entries)
	var changed: Array = _visit_items(pairs)
	return entries if is_same(changed, pairs) else Containers.dictionary_of(changed, entries)


# A node's own list is slow to get. Only a script, or these classes, add to that of the class.
func _node_properties(node: Node) -> Array:
	var is_listing := node is Control or node is MeshInstance3D or node is AnimationMixer
	if is_listing or node.get_script() != null or not node.get_meta_list().is_empty():
		return _holding(node.get_property_list())
	var type := node.get_class()
	if not _class_properties.has(type):
		_class_properties[type] = _holding(ClassDB.class_get_property_list(type))
	return _class_properties[type]


func _holding(infos: Array[Dictionary]) -> Array:
	var names := []
	for info in infos:
		if info.usage & PROPERTY_USAGE_STORAGE and info.type in HOLDING_TYPES:
			names.append(info.name)
	return names
