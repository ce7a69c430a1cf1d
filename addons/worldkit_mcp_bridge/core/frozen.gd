@tool
extends RefCounted
## Turns values into data without objects, which can be stored, and read again without running code.
##
## A container or an object becomes an array that starts with its tag. A built-in resource goes into
## a table of parts, so that one which is shared stays so.

## Stored as numbers, so a new tag goes at the end.
enum _Tag { ARRAY, DICTIONARY, NODE, FILE, PART }

## Instance id → the `class`, `id` and `values` of a built-in resource, and whether it `is_shared`.
var _parts: Dictionary
var _root: Node
var _file: String
var _file_text := ""


## Resources that are built into another file than [param file] are only named.
func _init(parts: Dictionary, root: Node, file: String) -> void:
	_parts = parts
	_root = root
	_file = file


## Name → value of what is saved of a node or a resource, without the defaults of its class and
## script.
static func saved_values(object: Object) -> Dictionary:
	var values := {}
	var type := object.get_class()
	var script: Script = object.get_script()
	for info in object.get_property_list():
		if info.usage & PROPERTY_USAGE_STORAGE:
			var name: String = info.name
			var value: Variant = object.get(name)
			var default: Variant = ClassDB.class_get_property_default_value(type, name)
			if default == null and script != null:
				default = script.get_property_default_value(name)
			var is_default: bool = typeof(value) == typeof(default) and value == default
			if not is_default and not (value == null and default == null):
				values[name] = value
	return values


func all(values: Dictionary) -> Dictionary:
	var frozen := {}
	for name: Variant in values:
		frozen[name] = of(values[name])
	return frozen


func of(value: Variant) -> Variant:
	match typeof(value):
		TYPE_ARRAY:
			var items: Array = value
			var type := [items.get_typed_builtin(), items.get_typed_class_name()]
			return [_Tag.ARRAY, items.map(of), type + [of(items.get_typed_script())]]
		TYPE_DICTIONARY:
			return _dictionary(value)
		TYPE_OBJECT:
			return _object(value) if is_instance_valid(value) else null
		TYPE_RID, TYPE_CALLABLE, TYPE_SIGNAL:
			return null
	# Packed arrays are shared, and may be changed in place.
	return [value].duplicate(true)[0] if typeof(value) > TYPE_ARRAY else value


func _dictionary(value: Variant) -> Array:
	var entries: Dictionary = value
	var types := [
		[entries.get_typed_key_builtin(), entries.get_typed_key_class_name()],
		[entries.get_typed_value_builtin(), entries.get_typed_value_class_name()],
	]
	types[0] += [of(entries.get_typed_key_script())]
	types[1] += [of(entries.get_typed_value_script())]
	return [_Tag.DICTIONARY, Array(entries.keys()).map(of), entries.values().map(of), types]


func _object(value: Variant) -> Variant:
	if value is Node:
		var node: Node = value
		var is_here := _root != null and (node == _root or _root.is_ancestor_of(node))
		if is_here:
			return [_Tag.NODE, String(_root.get_path_to(node))]
	if value is not Resource:
		return null
	var resource: Resource = value
	var home := resource.resource_path.get_slice("::", 0)
	if not resource.is_built_in() or (home.begins_with("res://") and home != _file):
		return [_Tag.FILE, resource.resource_path]
	var key := resource.get_instance_id()
	if not _parts.has(key):
		_parts[key] = {"class": resource.get_class(), "id": resource.resource_scene_unique_id}
		_parts[key].is_shared = _is_shared(resource.resource_scene_unique_id)
		_parts[key].values = all(saved_values(resource))
	return [_Tag.PART, key]


# As far as the saved text tells. Asking the nodes would take seconds in a large scene.
func _is_shared(id: String) -> bool:
	if id.is_empty() or _file.get_extension() != "tscn":
		return not id.is_empty()
	if _file_text.is_empty() and FileAccess.file_exists(_file):
		_file_text = FileAccess.get_file_as_string(_file)
	return _file_text.count('SubResource("%s")' % id) > 1
