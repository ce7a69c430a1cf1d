@tool
extends "path_use.gd"
## A node path or a node in a property's value, at any depth of arrays and dictionaries.

const Containers := preload("../../core/containers.gd")
const _StoredValues := preload("../../shared/values/stored_values.gd")

var holder: Object
var property: String
## The node itself, where the value is a node and no path.
var pointed: Node

## The position at each level. A dictionary counts its keys, and then its values.
var _trail: Array[int]
var _is_text: bool


func _init(place: _StoredValues._Place) -> void:
	holder = place.holder
	property = place.property
	_trail = place.trail
	_is_text = place.value is String
	if place.value is Node:
		pointed = place.value
	else:
		path = str(place.value)
	if holder is Resource:
		file = (holder as Resource).resource_path.get_slice("::", 0)


## The same for the same place, however often it is found.
func key() -> String:
	return "%d %s %s" % [holder.get_instance_id(), property, _trail]


func rewrite(new_path: String) -> Array[Callable]:
	var config := holder as SceneReplicationConfig
	if config != null:
		return [_swap.bind(config, path, new_path), _swap.bind(config, new_path, path)]
	var value: Variant = holder.get(property)
	return _steps(value, _replaced(value, NodePath(new_path)))


## The steps that empty it, and that take that back.
func clear() -> Array[Callable]:
	var value: Variant = holder.get(property)
	return _steps(value, _replaced(value, null))


static func _assign(object: Object, name: String, value: Variant) -> void:
	object.set(name, value)


static func _swap(config: SceneReplicationConfig, from: NodePath, to: NodePath) -> void:
	config.add_property(to, config.property_get_index(from))
	config.property_set_spawn(to, config.property_get_spawn(from))
	config.property_set_replication_mode(to, config.property_get_replication_mode(from))
	config.remove_property(from)
	# Unlike setting a property, calls do not mark a resource for the next save.
	EditorInterface.set_object_edited(config, true)


func _steps(before: Variant, after: Variant) -> Array[Callable]:
	return [_assign.bind(holder, property, after), _assign.bind(holder, property, before)]


func _replaced(value: Variant, item: Variant) -> Variant:
	if not _is_text:
		return Containers.replaced(value, _trail, item)
	# The engine's lists of paths as text sort themselves, so the position may have changed.
	return Containers.replaced(value, [Containers.items_of(value).find(path)], str(item))
