@tool
extends "site.gd"
## A node path or a node in a property's value, at any depth of arrays and dictionaries.

const Containers := preload("../../core/containers.gd")

var holder: Object
var property: String
## The node itself, where the value is a node and no path.
var pointed: Node

## The position at each level. A dictionary counts its keys, and then its values.
var _trail: Array[int]


func _init(object: Object, name: String, trail: Array[int], value: Variant) -> void:
	holder = object
	property = name
	_trail = trail
	if value is Node:
		pointed = value
	else:
		path = str(value)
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
	return _steps(value, _replaced(value, 0, NodePath(new_path)))


## The steps that empty it, and that take that back.
func clear() -> Array[Callable]:
	var value: Variant = holder.get(property)
	return _steps(value, _replaced(value, 0, null))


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


# Containers are copied, since the old value is kept for undo and may be another node's too.
func _replaced(value: Variant, level: int, leaf: Variant) -> Variant:
	if value is not Array and value is not Dictionary:
		return leaf
	var items := Containers.items_of(value).duplicate()
	var at := _trail[level]
	if items[at] is String:
		# The engine's lists of paths as text sort themselves.
		items[items.find(path)] = str(leaf)
	else:
		items[at] = _replaced(items[at], level + 1, leaf)
	if value is Array:
		return items
	var old: Dictionary = value
	return Containers.dictionary_of(items, old)
