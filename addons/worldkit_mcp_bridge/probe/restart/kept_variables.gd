extends RefCounted
## The variables that outlive a scene: those of autoloads, of classes, and of resources in files.
## An autoload cannot be made anew, since compiled scripts hold the very object.

const MAX_OBJECTS := 2000

## By instance id: each variable's name → a copy of its value.
var _kept: Dictionary[int, Dictionary] = {}
## Resources would otherwise be unloaded with the scene.
var _objects: Array[Object] = []


## The names of the variables that an object's script declares; of a script, the static ones.
static func names_of(object: Object) -> Array[StringName]:
	var names: Array[StringName] = []
	if object is Script or object.get_script() != null:
		var script: Script = object.get_script()
		var infos := script.get_script_property_list() if script else object.get_property_list()
		for info in infos:
			if info.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
				names.append(StringName(str(info.name)))
	return names


func note(tree: SceneTree) -> void:
	for info in ProjectSettings.get_global_class_list():
		_note_value(ResourceLoader.get_cached_ref(str(info.path)))
	for node in tree.root.find_children("*", "", true, false):
		if node.get_script() == null:
			continue
		if node != tree.current_scene and not tree.current_scene.is_ancestor_of(node):
			_note_object(node)
			continue
		_note_value(node.get_script())
		# Getters of a node that is not ready may fail, so only what the scene stores is read.
		var script: Script = node.get_script()
		for info in script.get_script_property_list():
			if info.usage & PROPERTY_USAGE_STORAGE and info.type in [TYPE_OBJECT, TYPE_ARRAY]:
				_note_value(node.get(str(info.name)))


func restore() -> void:
	for id in _kept:
		var object := instance_from_id(id)
		for name: StringName in _kept[id] if object != null else {}:
			_restore(object, name, _kept[id][name])


func _note_object(object: Object) -> void:
	if _kept.has(object.get_instance_id()) or _kept.size() >= MAX_OBJECTS:
		return
	var values := {}
	_kept[object.get_instance_id()] = values
	_objects.append(object)
	_note_value(object.get_script())
	for name in names_of(object):
		if not _has_getter(object, name):
			values[name] = _copy(object.get(name))
			_note_value(values[name])
	if object is RandomNumberGenerator:
		values[&"state"] = object.get(&"state")
	elif object is Script:
		_note_value((object as Script).get_script_constant_map())


func _note_value(value: Variant, depth := 0) -> void:
	if typeof(value) == TYPE_OBJECT:
		if is_instance_valid(value) and value is RefCounted:
			var object: RefCounted = value
			if object is Script or object is RandomNumberGenerator or object.get_script() != null:
				_note_object(object)
	elif (value is Array or value is Dictionary) and depth < 3:
		for key: Variant in value:
			_note_value(key if value is Array else value[key], depth + 1)


func _restore(object: Object, name: StringName, kept: Variant) -> void:
	var now: Variant = object.get(name)
	if typeof(kept) == TYPE_OBJECT and kept != null and not is_instance_valid(kept):
		return
	# A node that is still there was made late, and not by the scene.
	if kept == null and is_instance_valid(now) and now is Node:
		return
	if typeof(now) != typeof(kept) or typeof(now) == TYPE_OBJECT and not is_same(now, kept):
		object.set(name, _copy(kept))
	elif typeof(now) != TYPE_OBJECT and now != kept:
		object.set(name, _copy(kept))


# Such a variable is worked out from others, often from the scene.
static func _has_getter(object: Object, name: StringName) -> bool:
	return object.has_method("@%s_getter" % name) and not object.has_method("@%s_setter" % name)


static func _copy(value: Variant) -> Variant:
	if value is Array:
		var items: Array = value
		return items.duplicate(true)
	if value is Dictionary:
		var entries: Dictionary = value
		return entries.duplicate(true)
	return bytes_to_var(var_to_bytes(value)) if typeof(value) > TYPE_ARRAY else value
