@tool
extends "path_use.gd"
## A node path or a node in a property's value, at any depth of arrays and dictionaries.

const Containers := preload("../../core/containers.gd")
const _Journal := preload("../../core/journal.gd")
const _StoredValues := preload("../../shared/values/stored_values.gd")

var holder: Object
var property: String

## The position at each level. A dictionary counts its keys, and then its values.
var _trail: Array[int]
var _is_text: bool


func _init(place: _StoredValues._Place) -> void:
	super("" if place.value is Node else str(place.value))
	holder = place.holder
	property = place.property
	_trail = place.trail
	_is_text = place.value is String
	if place.value is Node:
		node = place.value
	if holder is Resource:
		file = (holder as Resource).resource_path.get_slice("::", 0)


## The same for the same place, however often it is found.
func key() -> String:
	return "%d %s %s" % [holder.get_instance_id(), property, _trail]


## The property as a client would name it from [param user], through the resource that holds it.
func property_of(user: Node) -> String:
	if holder == user:
		return property
	var mixer := user as AnimationMixer
	if mixer != null and holder is Animation:
		return "%s:%s" % [mixer.find_animation(holder as Animation), property]
	return "%s:%s" % [holder.get_class(), property]


## The step that makes it [param new_path], and the step that takes that back.
func rewrite(new_path: String) -> Array[Callable]:
	var config := holder as SceneReplicationConfig
	if config != null:
		return [_swap.bind(config, path, new_path), _swap.bind(config, new_path, path)]
	return steps_to(NodePath(new_path))


func clear(journal: _Journal) -> void:
	note_clearing(journal)
	journal.apply.callv(steps_to(null))


func note_clearing(journal: _Journal) -> void:
	if holder is Node:
		var old: Variant = holder.get(property)
		var cleared: Variant = Containers.replaced(old, _trail, null)
		journal.notes.values(holder as Node, {property: old}, {property: cleared})


## As [method rewrite], for any value.
func steps_to(item: Variant) -> Array[Callable]:
	var old: Variant = holder.get(property)
	if _is_text:
		# The engine's lists of paths as text sort themselves, so the position may have changed.
		_trail = [Containers.items_of(old).find(path)]
	var changed: Variant = Containers.replaced(old, _trail, str(item) if _is_text else item)
	return [_assign.bind(holder, property, changed), _assign.bind(holder, property, old)]


static func _assign(object: Object, name: String, value: Variant) -> void:
	object.set(name, value)


static func _swap(config: SceneReplicationConfig, from: NodePath, to: NodePath) -> void:
	config.add_property(to, config.property_get_index(from))
	config.property_set_spawn(to, config.property_get_spawn(from))
	config.property_set_replication_mode(to, config.property_get_replication_mode(from))
	config.remove_property(from)
	# Unlike setting a property, calls do not mark a resource for the next save.
	EditorInterface.set_object_edited(config, true)
