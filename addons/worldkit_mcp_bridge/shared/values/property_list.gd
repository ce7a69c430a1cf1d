@tool
extends RefCounted
## Lists the properties of an object or a class, and those that differ from their defaults.

const Equality := preload("equality.gd")

const HEADINGS := PROPERTY_USAGE_CATEGORY | PROPERTY_USAGE_GROUP | PROPERTY_USAGE_SUBGROUP
const SHOWN := PROPERTY_USAGE_STORAGE | PROPERTY_USAGE_EDITOR | PROPERTY_USAGE_SCRIPT_VARIABLE

static var _of_class: Dictionary[String, Dictionary] = {}
static var _defaults_of_class: Dictionary[String, Dictionary] = {}
static var _stored_of_class: Dictionary[String, Array] = {}


## Name → property info, as the object has them now.
static func of_object(object: Object) -> Dictionary:
	return _by_name(object.get_property_list())


## Name → property info, as every object of an engine class has them. Far quicker to get.
static func of_class(type: String) -> Dictionary:
	if not _of_class.has(type):
		_of_class[type] = _by_name(ClassDB.class_get_property_list(type))
	return _of_class[type]


## Name → property info of the static variables of [param script] and its bases.
static func statics(script: Script) -> Dictionary:
	var infos := {}
	for info: Dictionary in [] if script == null else script.get_property_list():
		if info.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			infos[info.name] = info
	return infos


## The saved properties of the object's class and script, without those that come and go.
static func stored_names(object: Object) -> Array[StringName]:
	var type := object.get_class()
	if not _stored_of_class.has(type):
		_stored_of_class[type] = _stored(of_class(type).values())
	var names: Array[StringName] = _stored_of_class[type]
	var script: Script = object.get_script()
	return names if script == null else names + _stored(script.get_script_property_list())


## Whether writing another property may change this saved one. Bytes are a tile map's cells or the
## like, which are slow to get and depend on no other property.
static func may_change_with_others(info: Dictionary) -> bool:
	return info.usage & PROPERTY_USAGE_STORAGE and info.type != TYPE_PACKED_BYTE_ARRAY


## What is saved, in the inspector or a script's variable.
static func shown(object: Object, only_changed: bool) -> Array[Dictionary]:
	return _select(object, SHOWN, only_changed)


## What is saved and differs from its default.
static func changed(object: Object) -> Array[Dictionary]:
	return _select(object, PROPERTY_USAGE_STORAGE, true)


static func default_of(object: Object, info: Dictionary) -> Variant:
	var name: String = info.name
	var script: Script = object.get_script()
	if script != null and info.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
		return script.get_property_default_value(name)
	if of_class(object.get_class()).has(name):
		return ClassDB.class_get_property_default_value(object.get_class(), name)
	return object.property_get_revert(name) if object.property_can_revert(name) else null


static func _select(object: Object, usage: int, only_changed: bool) -> Array[Dictionary]:
	var found := {}
	var defaults := _class_defaults(object.get_class()) if only_changed else {}
	for info in object.get_property_list():
		var flags: int = info.usage
		if flags & HEADINGS or not flags & usage:
			continue
		var name: String = info.name
		# Most properties are an engine class's and unchanged, which takes no call to find out.
		var is_native := defaults.has(name) and not flags & PROPERTY_USAGE_SCRIPT_VARIABLE
		if is_native and is_same(object.get(name), defaults[name]):
			continue
		if name == "resource_path" or name.begins_with("metadata/_"):
			continue
		if not only_changed or not Equality.exact(object.get(name), default_of(object, info)):
			found[name] = info
	return Array(found.values(), TYPE_DICTIONARY, &"", null)


static func _class_defaults(type: String) -> Dictionary:
	if not _defaults_of_class.has(type):
		var defaults := {}
		for name: String in of_class(type):
			defaults[name] = ClassDB.class_get_property_default_value(type, name)
		_defaults_of_class[type] = defaults
	return _defaults_of_class[type]


static func _stored(infos: Array) -> Array[StringName]:
	var names: Array[StringName] = []
	for info: Dictionary in infos:
		if info.usage & PROPERTY_USAGE_STORAGE:
			names.append(StringName(str(info.name)))
	return names


static func _by_name(list: Array[Dictionary]) -> Dictionary:
	var infos := {}
	for info in list:
		if not info.usage & HEADINGS:
			infos[info.name] = info
	return infos
