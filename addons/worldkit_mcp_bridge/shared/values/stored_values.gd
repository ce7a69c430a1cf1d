@tool
extends RefCounted
## Finds values of some types in what Godot saves of nodes and resources, at any depth of arrays,
## dictionaries and other resources. Make one for each job, since it remembers scripts' exports.

const Containers := preload("../../core/containers.gd")
const PropertyList := preload("property_list.gd")

## The types of property that can hold a value of any type.
const OPEN_TYPES: Array[int] = [TYPE_NIL, TYPE_ARRAY, TYPE_DICTIONARY]
## The engine's nodes whose saved properties differ from one object to the next.
const VARYING_NODES: Array[String] = [
	"AnimationMixer",
	"GraphNode",
	"GridMap",
	"ItemList",
	"MenuButton",
	"MissingNode",
	"OptionButton",
	"PopupMenu",
	"Skeleton3D",
	"SkeletonModifier3D",
	"SoftBody3D",
	"TabBar",
	"TabContainer",
	"TileMap",
]

## Leaves out the engine's own arrays and dictionaries, such as a mesh's surfaces and a grid's
## cells, which are slow to get. Those of scripts and metadata are still read.
var skips_engine_containers := false

var _types: Array[int]
## Class and script → the properties to read, or null where each node has to be asked.
var _names_by_kind := {}
var _entered: Dictionary[Resource, bool] = {}


## One value that was found, and where it is.
class _Place:
	var holder: Object
	var property: String
	## Its position at each level of containers, in the order of [method Containers.items_of].
	var trail: Array[int]
	var value: Variant

	func _init(object: Object, name: String, positions: Array[int], found: Variant) -> void:
		holder = object
		property = name
		trail = positions
		value = found


func _init(types: Array[int]) -> void:
	_types = types


## Name → value of all that is saved of an object.
static func of(object: Object) -> Dictionary:
	var values := {}
	for info in object.get_property_list():
		if info.usage & PROPERTY_USAGE_STORAGE:
			values[info.name] = object.get(str(info.name))
	return values


## What the object itself holds. Empty values and freed objects are left out.
func in_object(object: Object) -> Array[_Place]:
	var places: Array[_Place] = []
	for name in _names_of(object):
		var value: Variant = object.get(name)
		if value:
			_collect(object, name, [], value, places)
	return places


func in_property(object: Object, name: String) -> Array[_Place]:
	var places: Array[_Place] = []
	_collect(object, name, [], object.get(name), places)
	return places


## As [method in_object], and so on through the resources for which [param should_enter] is true.
## That is asked once for each resource, over all calls. The types must include TYPE_OBJECT.
func below(object: Object, should_enter: Callable) -> Array[_Place]:
	var places := in_object(object)
	for place in places:
		if place.value is Resource and not _entered.has(place.value):
			var resource: Resource = place.value
			_entered[resource] = true
			if should_enter.call(resource):
				places.append_array(in_object(resource))
	return places


func _collect(
	holder: Object, name: String, trail: Array[int], value: Variant, places: Array[_Place]
) -> void:
	if value is Array or value is Dictionary:
		var items := Containers.items_of(value)
		for index in items.size():
			if typeof(items[index]) in _types or typeof(items[index]) in OPEN_TYPES:
				var deeper := trail.duplicate()
				deeper.append(index)
				_collect(holder, name, deeper, items[index], places)
	elif typeof(value) in _types and value:
		if typeof(value) != TYPE_OBJECT or is_instance_valid(value):
			places.append(_Place.new(holder, name, trail, value))


# Asking a node for its list takes far longer than reading the few properties that matter.
func _names_of(object: Object) -> PackedStringArray:
	var script: Script = object.get_script()
	var kind := object.get_class() + ("" if script == null else str(script.get_instance_id()))
	if not _names_by_kind.has(kind):
		_names_by_kind[kind] = _names_for_kind(object, script)
	if _names_by_kind[kind] == null:
		return _worth_reading(object.get_property_list(), object)
	var names: PackedStringArray = _names_by_kind[kind]
	for meta in object.get_meta_list():
		names = names + PackedStringArray(["metadata/" + meta])
	var mesh := object as MeshInstance3D
	for surface in 0 if mesh == null else mesh.get_surface_override_material_count():
		names = names + PackedStringArray(["surface_material_override/%d" % surface])
	return names


func _names_for_kind(object: Object, script: Script) -> Variant:
	var type := object.get_class()
	var is_extension := ClassDB.class_get_api_type(type) == ClassDB.API_EXTENSION
	# A script that does not compile leaves each object with the values that it was loaded with.
	var is_free_form := script != null and (script.is_tool() or not script.get_instance_base_type())
	if object is not Node or is_extension or is_free_form or VARYING_NODES.any(object.is_class):
		return null
	# The class knows the properties that this node hides, and the node its exports and overrides.
	var infos := PropertyList.of_class(type).merged(PropertyList.of_object(object))
	return _worth_reading(infos.values().filter(_is_common_to_kind), object)


func _is_common_to_kind(info: Dictionary) -> bool:
	return str(info.name).get_slice("/", 0) not in ["metadata", "surface_material_override"]


func _worth_reading(infos: Array, object: Object) -> PackedStringArray:
	var names := PackedStringArray()
	# The editor does not mark the exports of a script that it does not run.
	var script: Script = object.get_script() if skips_engine_containers else null
	var exports := {}
	for info: Dictionary in [] if script == null else script.get_script_property_list():
		exports[info.name] = true
	for info: Dictionary in infos:
		if info.type not in _types and info.type not in OPEN_TYPES:
			continue
		var name: String = info.name
		var is_engines := name not in exports and not name.begins_with("metadata/")
		var is_skipped: bool = is_engines and skips_engine_containers and info.type not in _types
		# A theme override is listed as checkable until it is set.
		var may_be_saved: bool = info.usage & (PROPERTY_USAGE_STORAGE | PROPERTY_USAGE_CHECKABLE)
		if may_be_saved and not is_skipped:
			names.append(name)
	return names
