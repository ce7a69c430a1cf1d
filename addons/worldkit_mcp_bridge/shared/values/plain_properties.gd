@tool
extends RefCounted
## The properties that can be written without asking the object for its property list, which takes
## the engine longer than all the rest of a write.

const PropertyList := preload("property_list.gd")
const _Slot := preload("slot.gd")

## Their setters change only properties of the same class, and make none appear or vanish.
const CLASSES: Array[String] = [
	"Node",
	"CanvasItem",
	"Node2D",
	"Node3D",
	"Control",
	"Sprite2D",
	"Label",
	"Button",
	"ColorRect",
]
## But whether these are saved depends on another property.
const CONDITIONAL: Array[String] = [
	"rotation_order",
	"process_thread_group_order",
	"process_thread_messages",
]

## Class → name → what [method find] gives.
static var _known: Dictionary[String, Dictionary] = {}


## The property's `slot`, its `usage` and the `affected` stored properties; empty unless plain.
static func find(object: Object, name: String) -> Dictionary:
	var script: Script = object.get_script()
	if object is not Node or (script != null and script.can_instantiate()):
		return {}
	# A container takes over some of its children's properties.
	var key := object.get_class() + ("/contained" if is_in_container(object) else "")
	if not _known.has(key):
		_known[key] = _learn(object)
	var found: Dictionary = _known[key].get(name, {})
	return _find_export(script, name) if found.is_empty() and script != null else found


static func is_in_container(object: Object) -> bool:
	return object is Control and (object as Node).get_parent() is Container


# The editor only stores the exports of a script that does not run in it.
static func _find_export(script: Script, name: String) -> Dictionary:
	for info in script.get_script_property_list():
		if info.name == name and info.usage & PROPERTY_USAGE_STORAGE:
			return {"slot": _Slot.new(info), "usage": info.usage, "affected": [name]}
	return {}


# Subclasses hide or restrict some inherited properties, which one object's list shows.
static func _learn(object: Object) -> Dictionary:
	var listed := PropertyList.of_object(object)
	var plain := {}
	for type: String in CLASSES.filter(object.is_class):
		var affected := []
		for declared in ClassDB.class_get_property_list(type, true):
			var info: Dictionary = listed.get(declared.name, {})
			if info.is_empty() or declared.usage & PropertyList.HEADINGS:
				continue
			if info.usage & PROPERTY_USAGE_STORAGE:
				affected.append(info.name)
			var is_restricted: bool = (info.usage ^ declared.usage) & PROPERTY_USAGE_STORAGE
			is_restricted = is_restricted or info.hint_string != declared.hint_string
			if not is_restricted and info.name not in CONDITIONAL:
				var slot := _Slot.new(info, type)
				plain[info.name] = {"slot": slot, "usage": info.usage, "affected": affected}
	return plain
