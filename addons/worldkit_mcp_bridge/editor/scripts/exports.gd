@tool
extends RefCounted
## What one version of a script exports, and which values each export can take without loss.

const Classes := preload("../../core/classes.gd")
const Containers := preload("../../core/containers.gd")
const _Exports := preload("exports.gd")
const _Slot := preload("../../shared/values/slot.gd")

## Godot turns these into one another when it loads a file.
const RELATED_TYPES: Array[Array] = [
	[TYPE_BOOL, TYPE_INT, TYPE_FLOAT],
	[TYPE_STRING, TYPE_STRING_NAME, TYPE_NODE_PATH],
	[TYPE_VECTOR2, TYPE_VECTOR2I],
	[TYPE_VECTOR3, TYPE_VECTOR3I],
	[TYPE_VECTOR4, TYPE_VECTOR4I],
	[TYPE_RECT2, TYPE_RECT2I],
]

var definer: Script
## Name → property info, with its `default`.
var infos: Dictionary[String, Dictionary] = {}
## Of a tool script: name → type of every variable, exported or not.
var variables: Dictionary[String, int] = {}
## The script has errors, so what it exports is not known.
var is_broken := false
## An object with the script, in which no code runs. Null for a tool script.
var sample: RefCounted


## With [param holder], the exports are those that it still has of a script with errors.
func _init(script: Script, holder: Object = null) -> void:
	definer = script
	var listed := script.get_script_property_list()
	if holder != null:
		listed = listed_by_script(holder)
	elif not (script.can_instantiate() or script.is_abstract()):
		# The compiled script lags behind what the person types. Objects do not.
		sample = RefCounted.new()
		sample.set_script(script)
		listed = listed_by_script(sample)
		# Any other script has at least its heading.
		is_broken = listed.is_empty()
	for info in listed:
		var name: String = info.name
		if info.usage & PROPERTY_USAGE_STORAGE:
			info.default = script.get_property_default_value(name)
			infos[name] = info
		if info.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and script.can_instantiate():
			variables[name] = info.type


## The properties that the object has from its script. Only a running script marks its variables
## as such, but they always come after `script`.
static func listed_by_script(object: Object) -> Array[Dictionary]:
	var listed := object.get_property_list()
	var at := listed.rfind_custom(func(info: Dictionary) -> bool: return info.name == "script")
	var is_own := func(info: Dictionary) -> bool: return not str(info.name).begins_with("metadata/")
	return listed.slice(at + 1).filter(is_own)


## The script and its base scripts.
static func lineage(script: Script) -> Array[Script]:
	var scripts: Array[Script] = []
	while script != null and script not in scripts:
		scripts.append(script)
		script = script.get_base_script()
	return scripts


## Whether the export takes the same values as it does in [param other].
func has_same_type(name: String, other: _Exports) -> bool:
	var is_in_both := name in infos and name in other.infos
	return is_in_both and _type_of(infos[name]) == _type_of(other.infos[name])


## In a container of its own.
func default_of(name: String) -> Variant:
	return [infos[name].default].duplicate(true)[0]


## A list with [param value] as that export takes it; empty if that would lose anything. Node paths
## start at [param holder].
func fitted(name: String, value: Variant, holder: Object = null) -> Array:
	return _fitted(value, infos[name], holder) if name in infos else []


## Such as "1 was B, and is A", if a number in [param value] had another name in [param old].
func renumbering(name: String, value: Variant, old: _Exports) -> String:
	if name not in infos or name not in old.infos or has_same_type(name, old):
		return ""
	var is_container: bool = value is Array or value is Dictionary
	var items := Containers.items_of(value) if is_container else [value]
	for index in items.size():
		var slots := [_Slot.new(old.infos[name]), _Slot.new(infos[name])]
		var part := int(value is Dictionary and index >= len(value))
		var words := []
		for slot: _Slot in slots:
			var own := _Slot.new(slot.inner_info(part)) if is_container else slot
			if own.hint in [PROPERTY_HINT_ENUM, PROPERTY_HINT_FLAGS] and items[index] is int:
				words.append(_words_for(items[index], own))
		if words.size() == 2 and words[0] != words[1]:
			return "%d was %s, and is %s" % ([items[index]] + words)
	return ""


static func _words_for(number: Variant, slot: _Slot) -> String:
	var options := slot.options()
	var words := PackedStringArray()
	for word in options:
		var is_flag: bool = slot.hint == PROPERTY_HINT_FLAGS and number & options[word]
		if is_flag or options[word] == number:
			words.append(word)
	return " and ".join(words) if words else "no option"


static func _type_of(info: Dictionary) -> Array:
	return [info.type, info.hint, info.hint_string]


static func _fitted(value: Variant, info: Dictionary, holder: Object) -> Array:
	var slot := _Slot.new(info)
	if slot.type == TYPE_NIL:
		return [value]
	if slot.type == TYPE_OBJECT:
		return _fitted_object(value, slot, holder as Node)
	if slot.type >= TYPE_ARRAY and typeof(value) >= TYPE_ARRAY:
		return _fitted_list(value, info, holder)
	if slot.type == TYPE_DICTIONARY and value is Dictionary:
		return _fitted_dictionary(value, info, holder)
	if slot.type == typeof(value):
		return [value]
	if slot.type == TYPE_NODE_PATH and is_instance_valid(value) and value is Node:
		var target: Node = value
		var node := holder as Node
		var has_way := node != null and _top_of(node) == _top_of(target)
		return [node.get_path_to(target)] if has_way else []
	for types in RELATED_TYPES:
		if slot.type in types and typeof(value) in types:
			var converted: Variant = type_convert(value, slot.type)
			return [converted] if type_convert(converted, typeof(value)) == value else []
	return []


static func _fitted_object(value: Variant, slot: _Slot, node: Node) -> Array:
	if value is NodePath and slot.holds_nodes():
		var path: NodePath = value
		if node == null or path.is_empty():
			return [null]
		value = node.get_node_or_null(path) if path.get_subname_count() == 0 else null
		if value == null:
			return []
	if not is_instance_valid(value):
		return [null] if typeof(value) in [TYPE_NIL, TYPE_OBJECT] else []
	var object: Object = value
	var script: Script = object.get_script()
	if slot.accepts(object):
		return [object]
	# What a class extends is not known while it has errors, or is being renamed.
	var is_unknown := script != null and script.get_instance_base_type().is_empty()
	var is_gone := Classes.native_base(slot.classes.get_slice(",", 0)).is_empty()
	return [object] if is_unknown or is_gone else []


static func _fitted_list(value: Variant, info: Dictionary, holder: Object) -> Array:
	var type: int = info.type
	var inner := _Slot.new(info).inner_info()
	if type != TYPE_ARRAY:
		inner = {"type": typeof(type_convert([0], type)[0])}
	var items := []
	for item: Variant in value:
		items.append_array(_fitted(item, inner, holder))
	if items.size() != len(value):
		return []
	if type != TYPE_ARRAY:
		return [type_convert(items, type)]
	var list: Array = _empty_like(info, [])
	list.assign(items)
	return [list] if list.size() == items.size() else []


static func _fitted_dictionary(value: Variant, info: Dictionary, holder: Object) -> Array:
	var slot := _Slot.new(info)
	var entries: Dictionary = _empty_like(info, {})
	for key: Variant in value:
		var pair := _fitted(key, slot.inner_info(0), holder)
		pair += _fitted(value[key], slot.inner_info(1), holder)
		if pair.size() < 2 or not entries.set(pair[0], pair[1]):
			return []
	return [entries] if entries.size() == len(value) else []


# The default is what carries a container's types.
static func _empty_like(info: Dictionary, untyped: Variant) -> Variant:
	var like: Variant = info.default if typeof(info.get("default")) == typeof(untyped) else untyped
	var empty: Variant = [like].duplicate(true)[0]
	Callable.create(empty, &"clear").call()
	return empty


static func _top_of(node: Node) -> Node:
	return node if node.get_parent() == null else _top_of(node.get_parent())
