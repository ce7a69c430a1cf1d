@tool
extends RefCounted
## A property path such as "shape:size:x", resolved to the object that holds the value.

const Codes := preload("../../generated/codes.gd")
const CurrentListener := preload("current_listener.gd")
const _Encoder := preload("encoder.gd")
const Equality := preload("equality.gd")
const _ErrorWatch := preload("../../core/error_watch.gd")
const MathValues := preload("math_values.gd")
const _PropertyCache := preload("property_cache.gd")
const PropertyList := preload("property_list.gd")
const _Reply := preload("../../core/reply.gd")
const SizeCheck := preload("../sizes/size_check.gd")
const _Slot := preload("slot.gd")
const Wording := preload("../../core/wording.gd")

const METADATA := "metadata/"
const LIBRARIES := "libraries/"
## How the names start of the properties that null removes.
const REMOVABLE: Array[String] = [
	METADATA,
	LIBRARIES,
	"theme_override_",
	"shader_parameter/",
	"instance_shader_parameters/",
]

static var _watch := _ErrorWatch.new()

## The node or resource that has the last property of the path.
var holder: Object
## Where the path starts, and the properties that lead from there to the holder.
var origin: Object
var trail: Array = []
## The holder's property; the path may go on to a member of a vector or the like.
var name: String
var slot: _Slot
var is_script_variable := false
## The file that stores the holder, if that is a resource that has been saved.
var home := ""
## The key did not exist until this path asked for it.
var is_new := false
## An export of a script that does not run here. The editor only stores it, so no setter runs.
var is_only_stored := false
## Null if the holder had to be asked for its property list.
var cache: _PropertyCache

var _member_path: NodePath
var _listed: Dictionary


## Records a failure if there is no such property. [param add_key] is given a resource and a key
## that it does not list, and returns whether it could add that key.
func _init(object: Object, full_path: String, reply: _Reply, add_key := Callable()) -> void:
	origin = object
	holder = object
	if not full_path.contains(":"):
		_enter(full_path, reply, add_key)
		return
	var parts := _split(full_path)
	while _enter(str(parts.pop_front()), reply, Callable() if parts else add_key) and parts:
		var inner: Variant = holder.get(name)
		if slot.type != TYPE_OBJECT and inner is not Object:
			_enter_members(parts, inner, reply)
			return
		# A game's plain objects can be followed too. In the editor nothing would save them.
		var is_plain := (
			is_instance_valid(inner) and inner is not Node and not Engine.is_editor_hint()
		)
		if not (is_plain or inner is Resource) or inner is Script:
			var held := "is empty" if inner == null else "holds a node or a script"
			var text := "%s %s, so it has no properties here. Set %s itself." % [name, held, name]
			reply.fail(Codes.PROPERTY_NOT_FOUND, text)
			return
		trail.append(name)
		holder = inner
		var file := (
			str(holder.get(&"resource_path")).get_slice("::", 0) if holder is Resource else ""
		)
		home = file if file else home


## As [method Object.set], which cannot remove metadata or an animation library.
static func put(object: Object, property: String, value: Variant) -> void:
	if object is AudioListener2D:
		CurrentListener.guard(object as AudioListener2D)
	if value == null and property.begins_with(METADATA):
		object.remove_meta(property.trim_prefix(METADATA))
	elif value == null and property.begins_with(LIBRARIES) and object is AnimationMixer:
		if object.get(property) != null:
			(object as AnimationMixer).remove_animation_library(property.trim_prefix(LIBRARIES))
	else:
		object.set(property, value)


# A tile's key, such as "0:0/0/probability", has a colon of its own.
static func _split(full_path: String) -> Array:
	var parts := []
	for part in full_path.split(":"):
		if not parts.is_empty() and str(parts[-1]).is_valid_int():
			parts[-1] += ":" + part
		else:
			parts.append(part)
	return parts


func read() -> Variant:
	return holder.get(name) if _member_path.is_empty() else holder.get_indexed(_member_path)


## Writes and reads back. A value that the setter changed is a warning, and one that it ignored a
## failure. [param label] is for messages.
func write_checked(value: Variant, previous: Variant, label: String, reply: _Reply) -> bool:
	var member := "" if _member_path.is_empty() else String(_member_path.get_subname(1))
	if not SizeCheck.allows(holder, name, value, reply, member):
		return false
	_watch.start()
	if name == "anchors_preset" and holder is Control:
		# A preset does nothing in the layout mode "Position"; the inspector switches it too.
		holder.set(&"layout_mode", max(holder.get(&"layout_mode"), 1))
	if _member_path.is_empty():
		put(holder, name, value)
	else:
		holder.set_indexed(_member_path, value)
	var errors := _watch.stop()
	var stored: Variant = read()
	if is_same(stored, value) or Equality.close(stored, value):
		return true
	if value == null and slot.is_removable:
		return true
	# A message has no room for two large values, so it shows where they first differ.
	var part := Equality.first_difference(value, stored)
	var encoder := _Encoder.new(null)
	var encode := encoder.encode.bind(null if part.trail else slot as _Slot)
	var given := Wording.quoted(encode.call(part.left))
	var shown := Wording.quoted(encode.call(part.right))
	var place := label + part.trail
	var reason := "" if errors.is_empty() else " Godot says: %s" % errors[0].message
	var has_wrapped: bool = value is int and abs(value) > MathValues.MAX_INT32
	if part.trail and part.right == null:
		var text := "Godot drops %s at %s. Give what it expects there.%s"
		reply.fail(Codes.INVALID_VALUE, text % [given, place, reason])
	elif Equality.exact(stored, previous) or has_wrapped:
		var text := "Godot does not take %s for %s, which stays %s. Give another value.%s"
		var kept := Wording.quoted(encode.call(previous)) if has_wrapped else shown
		reply.fail(Codes.INVALID_VALUE, text % [given, place, kept, reason])
	else:
		reply.warn("Godot adjusted %s from %s to %s.%s" % [place, given, shown, reason])
	return not reply.failed


## Name → info of all that the holder lists, before any write.
func property_list() -> Dictionary:
	if _listed.is_empty():
		_listed = PropertyList.of_object(holder)
	return _listed


func _enter(property: String, reply: _Reply, add_key: Callable) -> bool:
	name = property
	_listed.clear()
	is_script_variable = false
	is_only_stored = false
	cache = _PropertyCache.find(holder, name)
	if cache != null:
		slot = cache.slot_of(name)
		return true
	var info := _stored_export()
	if not info.is_empty():
		is_script_variable = true
		is_only_stored = true
		slot = _Slot.new(info)
		return true
	info = _info()
	if info.is_empty() and add_key.is_valid() and holder is Resource and name.contains("/"):
		is_new = add_key.call(holder, name)
		info = _info()
	if info.is_empty():
		reply.fail(Codes.PROPERTY_NOT_FOUND, _unknown_property())
		return false
	is_script_variable = info.usage & PROPERTY_USAGE_SCRIPT_VARIABLE != 0
	slot = _Slot.new(info, holder.get_class())
	slot.is_removable = REMOVABLE.any(name.begins_with)
	return true


func _stored_export() -> Dictionary:
	var script: Script = holder.get_script()
	if script != null and not script.can_instantiate():
		for info in script.get_script_property_list():
			if info.name == name and info.usage & PROPERTY_USAGE_STORAGE:
				return info
	return {}


func _info() -> Dictionary:
	_listed = PropertyList.of_object(holder)
	if name.begins_with(METADATA) and name.trim_prefix(METADATA).is_valid_ascii_identifier():
		return {"type": TYPE_NIL, "usage": PROPERTY_USAGE_DEFAULT}
	if name == "script":
		return {"type": TYPE_OBJECT, "class_name": "Script", "usage": PROPERTY_USAGE_DEFAULT}
	if holder is AnimationMixer and name.begins_with(LIBRARIES) and name.count("/") == 1:
		var usage := PROPERTY_USAGE_STORAGE
		return {"type": TYPE_OBJECT, "class_name": "AnimationLibrary", "usage": usage}
	var info: Dictionary = _listed.get(name, {})
	if info.is_empty() and not Engine.is_editor_hint():
		var script: Script = holder.get_script()
		return PropertyList.statics(script).get(name, {})
	# Curves declare their points as a number, as a bus layout does the name of a send, and
	# animations declare all kinds of keys as an array.
	var may_be_wrong: bool = info.get("type") == TYPE_INT or (info and holder is Animation)
	if may_be_wrong and typeof(holder.get(name)) >= TYPE_DICTIONARY:
		info.type = typeof(holder.get(name))
	elif holder is AudioBusLayout and name.ends_with("/send") and info:
		info.type = TYPE_STRING_NAME
	return info


func _enter_members(members: Array, value: Variant, reply: _Reply) -> void:
	var walked := name
	for member: String in members:
		var known: Array = MathValues.MEMBERS.get(typeof(value), [])
		if member not in known:
			var listed := ", ".join(PackedStringArray(known)) if known else "none; set all of it"
			var text := "%s has no member %s. Members: %s."
			reply.fail(Codes.PROPERTY_NOT_FOUND, text % [walked, Wording.quoted(member), listed])
			return
		value = value[member]
		walked += ":" + member
	_member_path = NodePath(":" + walked)
	slot = _Slot.new({"type": typeof(value)})


func _unknown_property() -> String:
	var text := "%s is an unknown property of this %s." % [Wording.quoted(name), holder.get_class()]
	var script: Script = holder.get_script()
	var is_named := func(info: Dictionary) -> bool: return info.name == name
	if script != null and script.get_script_property_list().any(is_named):
		return text + " Its script has that variable, but the editor sees only those with @export."
	if holder is TileSetSource and name.contains("_layer_"):
		return text + " A tile has it once its source is in a TileSet that has that layer."
	if holder is AnimationMixer and name == "libraries":
		return text + ' Each is a property: "libraries/NAME", and "libraries/" for the unnamed one.'
	if holder is Theme and name.contains("/"):
		var kinds := "colors, constants, fonts, font_sizes, icons or styles"
		return text + " A key is Type/base_type, or Type/kind/item with the kind %s." % kinds
	var hint := Wording.did_you_mean(name, PackedStringArray(_listed.keys()))
	return text + (hint if hint else ' godot_get_node with properties ["*"] lists them.')
