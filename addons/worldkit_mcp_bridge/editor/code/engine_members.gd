@tool
extends RefCounted
## The methods, properties, signals and constants of the engine's classes, in the form that those of
## scripts have.

const _ClassMember := preload("../scripts/class_member.gd")
const PropertyList := preload("../../shared/values/property_list.gd")
const UnlistedNames := preload("unlisted_names.gd")

## These have members that only the running game can tell.
const OPEN_CLASSES: Array[String] = [
	"InstancePlaceholder",
	"JavaClass",
	"JavaObject",
	"JavaScriptObject",
	"JNISingleton",
	"MissingNode",
	"MissingResource",
]
## Those that no other type has. A dictionary cannot be asked, since it takes any name for a key.
const DICTIONARY_METHODS: Array[String] = [
	"find_key", "get_or_add", "has_all", "keys", "merge*", "recursive_equal", "values", "*_typed_*"
]

## Class → name → the kind and the engine's description.
static var _own: Dictionary[String, Dictionary] = {}
static var _found: Dictionary[String, Dictionary] = {}
static var _listed: Dictionary[String, Dictionary] = {}
## A member's name → the classes that declare one.
static var _declarers := {}


## Also an inherited one; null if there is none.
static func find(type: String, name: String) -> _ClassMember:
	var known: Dictionary = _found.get_or_add(type, {})
	if not known.has(name) and ClassDB.class_exists(type):
		var entry: Array = _own_members(type).get(name, [])
		var info: Dictionary = entry[1] if entry else {}
		known[name] = _member(str(entry[0]), info) if entry else _inherited(type, name)
	return known.get(name)


## Whether an object of the class has a property that the class does not declare.
static func takes_unlisted(type: String, name: String) -> bool:
	return UnlistedNames.has(type, name) or listed_properties(type).has(name)


## Name → info, as a new object has them.
static func listed_properties(type: String) -> Dictionary:
	if not _listed.has(type):
		_listed[type] = {}
		var is_saved := ["Node", "Resource"].any(_is_a.bind(type))
		var is_core := is_saved and ClassDB.class_get_api_type(type) == ClassDB.API_CORE
		if is_core and ClassDB.can_instantiate(type):
			var object: Object = ClassDB.instantiate(type)
			_listed[type] = PropertyList.of_object(object)
			if object is Node:
				object.free()
	return _listed[type]


static func names(type: String, kinds: Array) -> PackedStringArray:
	var found := PackedStringArray()
	var ancestor := type
	while ClassDB.class_exists(ancestor):
		var members := _own_members(ancestor)
		for name: String in members:
			if members[name][0] in kinds:
				found.append(name)
		ancestor = ClassDB.get_parent_class(ancestor)
	return found


static func knows_all_classes() -> bool:
	return not _declarers.is_empty()


## For [method learn_all_classes]. It takes a tenth of a second, and may run on another thread.
static func list_all_classes() -> Dictionary:
	var declarers := {}
	for type in ClassDB.get_class_list():
		for name: String in _list(type):
			var classes: Array = declarers.get_or_add(name, [])
			classes.append(type)
	return declarers


static func learn_all_classes(declarers: Dictionary) -> void:
	_declarers = declarers


## Whether a class that is or extends [param type] declares the name.
static func is_in_subclass(type: String, name: String) -> bool:
	var classes: Array = _declarers.get(name, [])
	return classes.any(func(it: String) -> bool: return ClassDB.is_parent_class(it, type))


## Whether Array, String, Vector2 or the like has such a method.
static func is_method_of_value(name: String) -> bool:
	# Of all ways to ask, only this one logs no error for a name that is none.
	var holder := RefCounted.new()
	for type in range(TYPE_BOOL, TYPE_MAX):
		if type != TYPE_OBJECT:
			holder.set_meta(&"value", type_convert(null, type))
			if holder.get_indexed("metadata/value:" + name) is Callable:
				return true
	return DICTIONARY_METHODS.any(name.match)


static func _inherited(type: String, name: String) -> _ClassMember:
	return find(ClassDB.get_parent_class(type), name)


static func _is_a(base: String, type: String) -> bool:
	return ClassDB.class_exists(type) and ClassDB.is_parent_class(type, base)


static func _own_members(type: String) -> Dictionary:
	if not _own.has(type):
		_own[type] = _list(type)
	return _own[type]


static func _list(type: String) -> Dictionary:
	var members := {}
	var enums := ClassDB.class_get_enum_list(type, true)
	for name in ClassDB.class_get_integer_constant_list(type, true) + enums:
		members[name] = ["constant", {"name": name, "type": TYPE_NIL}]
	for info in ClassDB.class_get_method_list(type, true):
		members[str(info.name)] = ["method", info]
	for info in ClassDB.class_get_signal_list(type, true):
		members[str(info.name)] = ["signal", info]
	for info in ClassDB.class_get_property_list(type, true):
		if not info.usage & (PropertyList.HEADINGS | PROPERTY_USAGE_ARRAY):
			members[str(info.name)] = ["property", info]
		elif info.usage & PROPERTY_USAGE_ARRAY and info.type != TYPE_NIL:
			members[str(info.name)] = ["property", {"name": info.name, "type": info.type}]
	if type == "Object":
		members.script = ["property", {"name": "script", "type": TYPE_NIL}]
	return members


static func _member(kind: String, info: Dictionary) -> _ClassMember:
	var member := _ClassMember.new(kind, str(info.name))
	var value: Dictionary = info.get("return", info)
	member.type = _type_name(value)
	for argument: Dictionary in info.get("args", []):
		member.parameters.append(_member("parameter", argument))
	member.least = member.parameters.size() - len(info.get("default_args", []))
	member.is_open_ended = info.get("flags", 0) & METHOD_FLAG_VARARG != 0
	return member


# A property may take one of several classes, which are then separated by commas.
static func _type_name(info: Dictionary) -> String:
	var type: int = info.get("type", TYPE_NIL)
	if type == TYPE_OBJECT:
		return str(info.class_name) if info.get("class_name") else "Object"
	if type == TYPE_ARRAY and info.get("hint") == PROPERTY_HINT_ARRAY_TYPE:
		if ClassDB.class_exists(str(info.hint_string)):
			return "Array[%s]" % info.hint_string
	return "" if type == TYPE_NIL else type_string(type)
