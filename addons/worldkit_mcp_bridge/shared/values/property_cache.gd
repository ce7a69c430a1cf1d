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

const MAX_CACHES := 256
## Whole numbers with these hints are sets of layers, and no modes.
const LAYER_HINTS: Array[int] = [
	PROPERTY_HINT_LAYERS_2D_RENDER,
	PROPERTY_HINT_LAYERS_2D_PHYSICS,
	PROPERTY_HINT_LAYERS_2D_NAVIGATION,
	PROPERTY_HINT_LAYERS_3D_RENDER,
	PROPERTY_HINT_LAYERS_3D_PHYSICS,
	PROPERTY_HINT_LAYERS_3D_NAVIGATION,
	PROPERTY_HINT_LAYERS_AVOIDANCE,
]

## By class: the names of its switches and whole numbers, and of its properties that hold objects.
static var _mode_names: Dictionary[String, Array] = {}
static var _object_names: Dictionary[String, Array] = {}
static var _by_modes: Dictionary[Array, _PropertyCache] = {}

## The properties of the class that are saved.
var stored_names: Array[StringName] = []

var _class_name: String
## The properties that these objects list just as their class declares them.
var _covered: Dictionary[String, bool] = {}
var _slots: Dictionary[String, _Slot] = {}
var _simple_writes: Dictionary[String, bool] = {}


## The cache that covers this property of [param object], or null.
static func find(object: Object, name: String) -> _PropertyCache:
	var type := object.get_class()
	var script: Script = object.get_script()
	if not PropertyList.of_class(type).has(name) or (script != null and script.can_instantiate()):
		return null
	var modes := _modes_of(object, type)
	var cache: _PropertyCache = _by_modes.get(modes)
	if cache == null:
		if _by_modes.size() >= MAX_CACHES:
			_by_modes.clear()
		cache = _PropertyCache.new(object)
		_by_modes[modes] = cache
	return cache if cache._covered.has(name) else null


static func _modes_of(object: Object, type: String) -> Array:
	if not _mode_names.has(type):
		_sort_properties(type)
	var modes := _mode_names[type].map(object.get)
	for name: StringName in _object_names[type]:
		var held: Object = object.get(name)
		modes.append("" if held == null else held.get_class())
	var parent: Node = (object as Node).get_parent() if object is Node else null
	modes.append("" if parent == null else parent.get_class())
	modes.append(type)
	return modes


static func _sort_properties(type: String) -> void:
	_mode_names[type] = []
	_object_names[type] = []
	for info: Dictionary in PropertyList.of_class(type).values():
		var name: StringName = info.name
		if not info.usage & PROPERTY_USAGE_STORAGE or name.begins_with("_"):
			continue
		if info.type == TYPE_BOOL or (info.type == TYPE_INT and info.hint not in LAYER_HINTS):
			_mode_names[type].append(name)
		elif info.type == TYPE_OBJECT:
			_object_names[type].append(name)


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
	return _simple_writes.has(_kind_of_write(name, value))


## What an object, a path or a container does depends on what is in it, so one tells of no other.
func note_simple(name: String, value: Variant) -> void:
	if value != null and typeof(value) < TYPE_NODE_PATH and slot_of(name).type < TYPE_NODE_PATH:
		_simple_writes[_kind_of_write(name, value)] = true


# A hint may come from the object's data, as the names of its animations do. The engine's private
# properties hold such data, and some are declared with a wrong type.
static func _is_as_declared(info: Dictionary, declared: Variant) -> bool:
	var has_open_options: bool = info.hint == PROPERTY_HINT_ENUM and not info.hint_string
	if has_open_options or str(info.name).begins_with("_"):
		return false
	return info.hint == declared.hint and info.hint_string == declared.hint_string


# Each value of an enum may bring other properties.
func _kind_of_write(name: String, value: Variant) -> String:
	return "%s=%s" % [name, value] if slot_of(name).hint == PROPERTY_HINT_ENUM else name
