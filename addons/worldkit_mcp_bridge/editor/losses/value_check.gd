@tool
extends RefCounted
## Tells which of the values that an object was given it does not keep. A value that Godot only
## writes in another way, or leaves out as the default, is kept. Make one for each job, since it
## remembers the properties of each class and script.

const Containers := preload("../../core/containers.gd")
const Equality := preload("../../shared/values/equality.gd")
const LogBook := preload("../../shared/log_book.gd")
const _Loss := preload("loss.gd")
const PropertyList := preload("../../shared/values/property_list.gd")
const StoredValues := preload("../../shared/values/stored_values.gd")

## The loader's marks: on the empty resource that stands in for a file that it could not load, and
## on an object that was given resources of unknown classes.
const MISSING_FILE := &"__load_path__"
const UNKNOWN_RESOURCES := &"_missing_resources"
const WRONG_TYPE := "does not fit its type"
const HOLDING_TYPES: Array[int] = [TYPE_OBJECT, TYPE_ARRAY, TYPE_DICTIONARY]

## A kind of object → name → property info.
var _infos: Dictionary[String, Dictionary] = {}
## A kind of object and a name that it does not list → whether it takes that name all the same.
var _trials: Dictionary[String, bool] = {}


## The script or shader that gives the object further properties, or null.
static func definer_of(object: Object) -> Resource:
	var material := object as ShaderMaterial
	return object.get_script() if material == null else material.shader


## Whether nobody has taken that script or shader off the object. It may have been loaded anew.
static func has_definer(object: Object, definer: Resource) -> bool:
	var own := definer_of(object)
	return own == definer or (own != null and definer.resource_path in ["", own.resource_path])


## [param values] are all that [param holder] was just given, in that order.
func losses(holder: Object, values: Dictionary, label: String) -> Array[_Loss]:
	var found: Array[_Loss] = []
	var kind := _kind_of(holder)
	var infos: Dictionary = _infos.get_or_add(kind, {})
	for name: String in values:
		var value: Variant = values[name]
		if value == null or (name in infos and infos[name].plain_type == typeof(value)):
			continue
		var is_taken: bool = _trials.get(kind + name, false) or _is_editor_state(name, value)
		if not is_taken and info_of(holder, name).is_empty():
			is_taken = _is_taken_otherwise(holder, name, values)
		var cause := "" if is_taken else _why_lost(holder, name, value)
		if cause:
			found.append(loss_of(holder, name, value, label, cause))
	return found


## Empty if the object lists no such property.
func info_of(object: Object, name: String) -> Dictionary:
	var kind := _kind_of(object)
	var infos: Dictionary = _infos.get_or_add(kind, {})
	if name not in infos and kind + name not in _trials:
		for info: Dictionary in _properties_of(object).values():
			# Any value of this type is kept, with no need to look.
			var is_plain: bool = info.type not in HOLDING_TYPES and _is_saved(object, info)
			info.plain_type = info.type if is_plain else -1
			infos[info.name] = info
	return infos.get(name, {})


## Whether the property is saved, and comes from the object's script or shader.
func is_defined_outside(object: Object, name: String) -> bool:
	if name in PropertyList.of_class(object.get_class()) or name == "script":
		return false
	var usage: int = info_of(object, name).get("usage", 0)
	var is_added := usage & PROPERTY_USAGE_SCRIPT_VARIABLE or name.begins_with("shader_parameter/")
	return is_added and usage & PROPERTY_USAGE_STORAGE


func holds_default(object: Object, name: String) -> bool:
	return object.get(name) == null or _is_default(object, info_of(object, name))


## Why the object saves no such value under that name, in a few words; or nothing.
func why_no_place(holder: Object, name: String, value: Variant) -> String:
	var info := info_of(holder, name)
	if info.is_empty():
		return "no such property"
	if not _is_saved(holder, info):
		return "not exported"
	var is_for_nodes: bool = info.type == TYPE_OBJECT and value is NodePath
	return "" if info.type in [TYPE_NIL, typeof(value)] or is_for_nodes else WRONG_TYPE


# As why_no_place(), for an object that has just been given the value.
func _why_lost(holder: Object, name: String, value: Variant) -> String:
	var cause := why_no_place(holder, name, value)
	if cause not in ["", WRONG_TYPE]:
		return cause
	var info := info_of(holder, name)
	if info.type == TYPE_OBJECT and name in holder.get_meta(UNKNOWN_RESOURCES, {}):
		return ""
	var now: Variant = holder.get(name)
	var is_variable: bool = info.usage & PROPERTY_USAGE_SCRIPT_VARIABLE
	var wanted := _references_in(value)
	if not is_variable and info.type != TYPE_OBJECT:
		# The engine may keep a path as text, as it does for the bones of a polygon.
		wanted = wanted.filter(func(it: Variant) -> bool: return it is not NodePath)
	var held := _references_in(now).filter(func(it: Variant) -> bool: return not _missing_file(it))
	if held.size() < wanted.size() and now is not String and now is not StringName:
		for item: Variant in wanted:
			if _missing_file(item):
				return "%s did not load" % _missing_file(item)
		return "leads to no node that fits" if wanted[0] is NodePath else WRONG_TYPE
	if cause.is_empty() or not wanted.is_empty():
		var is_emptied: bool = is_variable and typeof(value) in HOLDING_TYPES and value and not now
		return WRONG_TYPE if is_emptied else ""
	var is_dropped := is_variable or (_is_default(holder, info) and not _is_alike(now, value))
	return WRONG_TYPE if is_dropped else ""


## It is made good by that value, also under a new name, by any other but the default, and by
## another script or shader.
static func loss_of(
	holder: Object, name: String, value: Variant, label: String, cause: String
) -> _Loss:
	var is_plain := typeof(value) not in HOLDING_TYPES and typeof(value) < TYPE_ARRAY
	var shown := " = " + var_to_str(value).left(40) if is_plain else ""
	var definer := definer_of(holder)
	var left: Variant = holder.get(name)
	var twins := _names_with(holder, name, value)
	var is_made_good := func(object: Object) -> bool:
		if _names_with(object, name, value).any(func(it: String) -> bool: return it not in twins):
			return true
		var info: Dictionary = _properties_of(object).get(name, {})
		var is_own: bool = PropertyList.of_class(object.get_class()).has(name)
		if definer != null and not is_own and not has_definer(object, definer):
			return true
		if info.is_empty() or not _is_saved(object, info):
			return false
		var now: Variant = object.get(name)
		if _references_in(now).any(_missing_file):
			return false
		var is_other := not Equality.exact(now, left) and not _is_default(object, info)
		return is_other or _is_alike(now, value)
	var loss := _Loss.new("%s%s of %s (%s)" % [name, shown, label, cause], [holder], is_made_good)
	loss.member = name
	if not _references_in(value).any(func(it: Variant) -> bool: return it is Node):
		loss.value = value
	return loss


# The other saved properties that hold this value, and may be what `name` has become. Too many
# hold a bool by chance, so for that the names must be alike, as they must for the engine's own.
static func _names_with(object: Object, name: String, value: Variant) -> Array[String]:
	var names: Array[String] = []
	var native := PropertyList.of_class(object.get_class())
	var stored := StoredValues.of(object)
	for other: String in stored:
		var may_be := (other not in native and value is not bool) or other.similarity(name) >= 0.5
		if may_be and other != name and Equality.exact(stored[other], value):
			names.append(other)
	return names


# Godot 3 wrote the editor's own notes as metadata, which scenes that were converted still have.
static func _is_editor_state(name: String, value: Variant) -> bool:
	var notes: Dictionary = value if name == "__meta__" and value is Dictionary else {"": null}
	return notes.keys().all(func(key: Variant) -> bool: return str(key).begins_with("_edit"))


# The editor does not mark the exports of a script that it does not run as that script's.
static func _properties_of(object: Object) -> Dictionary:
	var infos := PropertyList.of_object(object)
	var script: Script = object.get_script()
	for variable: Dictionary in [] if script == null else script.get_script_property_list():
		if variable.name in infos:
			infos[variable.name].usage |= PROPERTY_USAGE_SCRIPT_VARIABLE
	return infos


static func _kind_of(object: Object) -> String:
	var is_unknown := object is MissingNode or object is MissingResource
	var definer := object if is_unknown else definer_of(object) as Object
	return object.get_class() + ("" if definer == null else str(definer.get_instance_id()))


# The engine's properties that are not saved follow from others, or belong to a mode that is off. A
# script may hide an export in the same way.
static func _is_saved(object: Object, info: Dictionary) -> bool:
	if info.usage & PROPERTY_USAGE_STORAGE or not info.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
		return true
	return info.name in PropertyList.stored_names(object)


static func _is_default(object: Object, info: Dictionary) -> bool:
	return Equality.exact(object.get(str(info.name)), PropertyList.default_of(object, info))


static func _is_alike(now: Variant, value: Variant) -> bool:
	if typeof(now) == TYPE_NIL or TYPE_OBJECT in [typeof(now), typeof(value)]:
		return Equality.exact(now, value)
	return Equality.close(type_convert(now, typeof(value)), value)


# The objects and node paths in a value.
static func _references_in(value: Variant) -> Array:
	if value is not Array and value is not Dictionary:
		return [value] if typeof(value) in [TYPE_OBJECT, TYPE_NODE_PATH] and value else []
	var found := []
	for item: Variant in Containers.items_of(value):
		if typeof(item) >= TYPE_NODE_PATH and typeof(item) <= TYPE_ARRAY:
			found.append_array(_references_in(item))
	return found


static func _missing_file(value: Variant) -> String:
	var resource: Resource = value if value is Resource else null
	return "" if resource == null else resource.get_meta(MISSING_FILE, "")


static func _embedded_in(value: Variant) -> Array[String]:
	var ids: Array[String] = []
	for item: Variant in _references_in(value):
		var resource: Resource = item if item is Resource else null
		if resource != null and resource.is_built_in():
			ids.append(resource.resource_path.get_slice("::", 1))
	return ids


# A class may take a name that it no longer lists, from an older format, and store the value under
# another. No call tells that, so it is tried on a new object.
func _is_taken_otherwise(holder: Object, name: String, values: Dictionary) -> bool:
	var embedded := _embedded_in(values[name])
	if embedded.is_empty():
		var key := _kind_of(holder) + name
		if key not in _trials:
			LogBook.keep_out(func() -> void: _trials[key] = _has_effect(holder, name, values))
		return _trials[key]
	# A trial could take an embedded resource away from its holder, so look for it there.
	var is_embedded := func(resource: Resource) -> bool: return resource.is_built_in()
	for place in StoredValues.new([TYPE_OBJECT]).below(holder, is_embedded):
		if place.property != "metadata/" + UNKNOWN_RESOURCES:
			for id in _embedded_in(place.value):
				embedded.erase(id)
	return embedded.is_empty()


static func _has_effect(holder: Object, name: String, values: Dictionary) -> bool:
	var twin: Object = ClassDB.instantiate(holder.get_class())
	var script: Script = holder.get_script()
	if script != null and script.is_tool():
		twin.set_script(script)
	for earlier: String in values.keys().slice(0, values.keys().find(name)):
		if earlier != "script" and _embedded_in(values[earlier]).is_empty():
			twin.set(earlier, values[earlier])
	var was_default := name in twin and _is_alike(twin.get(name), values[name])
	var before := StoredValues.of(twin).duplicate(true)
	twin.set(name, values[name])
	var has_changed := StoredValues.of(twin) != before
	if twin is not RefCounted:
		twin.free()
	return has_changed or was_default
