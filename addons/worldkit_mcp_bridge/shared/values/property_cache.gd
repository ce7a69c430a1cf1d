@tool
extends RefCounted
## Spares most reads and writes the object's property list, which takes Godot twenty times as long
## to build as it takes to read every value in it.
##
## The engine hides or restricts a class's properties by an object's modes: its switches and
## whole numbers, the classes of the resources that it holds, and its parent's class. So one cache
## serves all objects that agree in those. It never covers properties that come and go, such as a
## list's items, nor an object whose script runs, since a script may do anything.

const _PropertyCache := preload("property_cache.gd")
const PropertyList := preload("property_list.gd")
const _Slot := preload("slot.gd")

## For each class.
const MAX_CACHES := 128
## Whole numbers with these hints are sets of layers, and no modes.
const LAYER_HINTS: Array[int] = [
	PROPERTY_HINT_LAYERS_2D_RENDER,
	PROPERTY_HINT_LAYERS_2D_PHYSICS,
	PROPERTY_HINT_LAYERS_3D_RENDER,
	PROPERTY_HINT_LAYERS_3D_PHYSICS,
]

static var _classes: Dictionary[String, _ClassCaches] = {}

## The properties of the class that are saved.
var stored_names: Array[StringName] = []

var _class_name: String
## The properties that these objects list just as their class declares them.
var _covered: Dictionary[String, bool] = {}
var _slots: Dictionary[String, _Slot] = {}
## Property → the values that were simple to write. Any other is too, except for an enum, where each
## value may bring other properties.
var _simple_writes: Dictionary[String, Array] = {}


class _ClassCaches:
	var declared: Dictionary
	## The properties that are switches and whole numbers, and those that hold objects.
	var number_names: Array[StringName] = []
	var object_names: Array[StringName] = []
	var by_modes := {}


## The cache that covers this property of [param object], or null.
static func find(object: Object, name: String) -> _PropertyCache:
	var caches: _ClassCaches = _classes.get(object.get_class())
	if caches == null:
		caches = _add_class(object.get_class())
	var script: Script = object.get_script()
	if not caches.declared.has(name) or (script != null and script.can_instantiate()):
		return null
	var modes := caches.number_names.map(object.get)
	for held: Object in caches.object_names.map(object.get):
		modes.append("" if held == null else held.get_class())
	var node := object as Node
	if node != null and node.get_parent() != null:
		modes.append(node.get_parent().get_class())
	var cache: _PropertyCache = caches.by_modes.get(modes)
	if cache == null:
		if caches.by_modes.size() >= MAX_CACHES:
			caches.by_modes.clear()
		cache = _PropertyCache.new(object)
		caches.by_modes[modes] = cache
	return cache if cache._covered.has(name) else null


static func _add_class(type: String) -> _ClassCaches:
	var caches := _ClassCaches.new()
	caches.declared = PropertyList.of_class(type)
	for info: Dictionary in caches.declared.values():
		var name: StringName = info.name
		if not info.usage & PROPERTY_USAGE_STORAGE or name.begins_with("_"):
			continue
		if info.type == TYPE_BOOL or (info.type == TYPE_INT and info.hint not in LAYER_HINTS):
			caches.number_names.append(name)
		elif info.type == TYPE_OBJECT:
			caches.object_names.append(name)
	_classes[type] = caches
	return caches


func _init(object: Object) -> void:
	_class_name = object.get_class()
	var declared := PropertyList.of_class(_class_name)
	for info in object.get_property_list():
		var name: String = info.name
		if declared.has(name) and not info.usage & PropertyList.HEADINGS:
			if PropertyList.may_change_with_others(info):
				stored_names.append(StringName(name))
			if _is_as_declared(info, declared[name]):
				_covered[name] = true


func slot_of(name: String) -> _Slot:
	if not _slots.has(name):
		var info: Dictionary = PropertyList.of_class(_class_name)[name]
		_slots[name] = _Slot.new(info, _class_name)
	return _slots[name]


## Whether such a write was seen to leave the property list as it is, and to change nothing outside
## [member stored_names].
func is_simple(name: String, value: Variant) -> bool:
	if not _simple_writes.has(name):
		return false
	return _slots[name].hint != PROPERTY_HINT_ENUM or value in _simple_writes[name]


## What an object, a path or a container does depends on what is in it, so one tells of no other.
func note_simple(name: String, value: Variant) -> void:
	if value != null and typeof(value) < TYPE_NODE_PATH and slot_of(name).type < TYPE_NODE_PATH:
		_simple_writes[name] = _simple_writes.get(name, []) + [value]


# A hint may come from the object's data, as the names of its animations do. The engine's private
# properties hold such data, and some are declared with a wrong type.
static func _is_as_declared(info: Dictionary, declared: Variant) -> bool:
	var has_open_options: bool = info.hint == PROPERTY_HINT_ENUM and not info.hint_string
	if has_open_options or str(info.name).begins_with("_"):
		return false
	return info.hint == declared.hint and info.hint_string == declared.hint_string
