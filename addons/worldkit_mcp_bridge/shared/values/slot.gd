@tool
extends RefCounted
## A declared type: of a property, or of the keys or items of a container. TYPE_NIL is any type.

const Classes := preload("../../core/classes.gd")

const CONTAINER_HINTS: Array[int] = [
	PROPERTY_HINT_TYPE_STRING,
	PROPERTY_HINT_ARRAY_TYPE,
	PROPERTY_HINT_DICTIONARY_TYPE,
]

static var _type_ids := _ids_by_name()

var type: int
var hint := PROPERTY_HINT_NONE as int
var hint_string := ""
## For objects: the accepted classes with commas between, and "-" before an excluded one.
var classes := ""
## Null removes the value, as for a theme override or metadata.
var is_removable := false

var _name: String
var _owner_class: String


## [param owner_class] is the engine class that has the property, whose constants then count.
func _init(info: Dictionary = {}, owner_class := "") -> void:
	_name = info.get("name", "")
	_owner_class = owner_class
	type = info.get("type", TYPE_NIL)
	hint = info.get("hint", PROPERTY_HINT_NONE)
	hint_string = info.get("hint_string", "")
	if type == TYPE_OBJECT:
		var is_hinted := hint in [PROPERTY_HINT_RESOURCE_TYPE, PROPERTY_HINT_NODE_TYPE]
		classes = hint_string if is_hinted and hint_string else str(info.get("class_name", ""))


## The property info that a type's name stands for, such as "int" or "Texture2D".
static func info_of_name(name: String) -> Dictionary:
	if _type_ids.has(name):
		return {"type": _type_ids[name]}
	if Classes.native_base(name).is_empty():
		return {}
	return {"type": TYPE_OBJECT, "class_name": name}


static func _ids_by_name() -> Dictionary[String, int]:
	var ids: Dictionary[String, int] = {}
	for id in range(TYPE_BOOL, TYPE_MAX):
		ids[type_string(id)] = id
	return ids


func holds_nodes() -> bool:
	return hint == PROPERTY_HINT_NODE_TYPE or Classes.inherits(classes.get_slice(",", 0), "Node")


func accepts(object: Object) -> bool:
	var is_accepted := classes.is_empty()
	for name in classes.split(",", false):
		if name.begins_with("-") and Classes.is_instance(object, name.substr(1)):
			return false
		is_accepted = is_accepted or Classes.is_instance(object, name.strip_edges())
	return is_accepted


## The property info of an array's items, or of a dictionary's keys (0) or values (1).
func inner_info(part := 0) -> Dictionary:
	if hint not in CONTAINER_HINTS:
		return {}
	var text := hint_string.get_slice(";", part) if type == TYPE_DICTIONARY else hint_string
	if not text.contains(":"):
		return info_of_name(text)
	# "type/hint:hint string", where the hint is optional.
	var head := text.get_slice(":", 0)
	return {
		"type": head.get_slice("/", 0).to_int(),
		"hint": head.get_slice("/", 1).to_int() if head.contains("/") else PROPERTY_HINT_NONE,
		"hint_string": text.substr(head.length() + 1),
	}


## Name → number, for an enum or flags.
func options() -> Dictionary[String, int]:
	var found: Dictionary[String, int] = {}
	var next := 0
	for option in hint_string.split(",", false):
		var number := 1 << found.size() if hint == PROPERTY_HINT_FLAGS else next
		if option.contains(":"):
			number = option.get_slice(":", 1).to_int()
		found[option.get_slice(":", 0).strip_edges()] = number
		next = number + 1
	return found


## Name → number for the engine's enum that the property has; empty if its class declares none.
func constants() -> Dictionary[String, int]:
	var found: Dictionary[String, int] = {}
	if _owner_class.is_empty():
		return found
	var getter := ClassDB.class_get_property_getter(_owner_class, _name)
	for method in ClassDB.class_get_method_list(_owner_class):
		var parts := str(method["return"]["class_name"]).split(".")
		if method.name == getter and parts.size() == 2:
			for constant in ClassDB.class_get_enum_constants(parts[0], parts[1]):
				found[constant] = ClassDB.class_get_integer_constant(parts[0], constant)
	return found
