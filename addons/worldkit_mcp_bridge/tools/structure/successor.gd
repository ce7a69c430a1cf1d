@tool
extends RefCounted
## Builds the node of another class that is to take a node's place, with all of its values that fit.

const Containers := preload("../../core/containers.gd")
const Equality := preload("../../shared/values/equality.gd")
const Exports := preload("../../editor/scripts/exports.gd")
const NodeIds := preload("../../shared/nodes/node_ids.gd")
const NodeTraits := preload("../../shared/nodes/node_traits.gd")
const PropertyList := preload("../../shared/values/property_list.gd")
const _Slot := preload("../../shared/values/slot.gd")

## The editor's note of the class_name that a node was created as.
const CUSTOM_TYPE := &"_custom_type_script"
const NUMBERS: Array[int] = [TYPE_INT, TYPE_FLOAT]

var node: Node
## The stored properties of the old node whose values it has, and those that it has no place for.
var kept := PackedStringArray()
var dropped := PackedStringArray()

var _old: Node


func _init(old: Node, type: String, script: Script) -> void:
	_old = old
	node = NodeIds.make(type, NodeIds.of(old, old if old.owner == null else old.owner))
	node.name = old.name
	node.set_script(script)
	node.set_display_folded(old.is_displayed_folded())
	for group in NodeTraits.groups(old):
		node.add_to_group(group, true)
	for name in old.get_meta_list():
		if name != CUSTOM_TYPE or script == old.get_script():
			node.set_meta(name, old.get_meta(name))
	var values := _changed_values()
	var infos := PropertyList.of_class(type).merged(PropertyList.of_object(node), true)
	for name: String in values:
		# A value may bring further properties, as an item count does.
		if not infos.has(name):
			infos.merge(PropertyList.of_object(node))
		var info: Dictionary = infos.get(name, {})
		if info and _put(name, Containers.mapped(values[name], _own), info):
			kept.append(name)
		else:
			dropped.append(name)
	# A control stores its position as offsets.
	if old is Control and node is Node2D:
		node.set(&"position", old.get(&"position"))


## Whether a property, or the containers that it holds, may have [param object].
static func admits(info: Dictionary, object: Object) -> bool:
	var slot := _Slot.new(info)
	if slot.type == TYPE_ARRAY:
		return admits(slot.inner_info(), object)
	if slot.type == TYPE_DICTIONARY:
		return admits(slot.inner_info(0), object) and admits(slot.inner_info(1), object)
	return slot.accepts(object)


# A value that was the old class's default becomes the new one's.
func _changed_values() -> Dictionary:
	var script: Script = _old.get_script()
	var exports := {}
	for info: Dictionary in [] if script == null else script.get_script_property_list():
		exports[info.name] = true
	var values := {}
	for info in PropertyList.changed(_old):
		var name: String = info.name
		var value: Variant = _old.get(name)
		if exports.has(name) and Equality.exact(value, script.get_property_default_value(name)):
			continue
		if name != "script" and not name.begins_with("metadata/"):
			values[name] = value
	return values


func _own(value: Variant) -> Variant:
	return node if is_same(value, _old) else value


func _put(name: String, value: Variant, info: Dictionary) -> bool:
	var type: int = info.type
	var script: Script = node.get_script()
	var is_native := PropertyList.of_class(node.get_class()).has(name)
	if script != null and script != _old.get_script() and not is_native:
		if name in PropertyList.stored_names(node) and type != TYPE_OBJECT:
			var fitted := Exports.new(script).fitted(name, value)
			if fitted.is_empty():
				return false
			value = fitted[0]
	if type in NUMBERS and typeof(value) in NUMBERS:
		var number: Variant = type_convert(value, type)
		if number != value:
			return false
		value = number
	elif value is Object:
		var object: Object = value
		if type not in [TYPE_NIL, TYPE_OBJECT] or not admits(info, object):
			return false
	elif type not in [TYPE_NIL, typeof(value)] and value != null and not _is_shared(name):
		return false
	node.set(name, value)
	return _is_shared(name) or typeof(value) >= TYPE_OBJECT or Equality.close(node.get(name), value)


# Whether both have it from one base class. Some of these read back only once it has its parent.
func _is_shared(name: String) -> bool:
	var base := _old.get_class()
	while not node.is_class(base):
		base = ClassDB.get_parent_class(base)
	return PropertyList.of_class(base).has(name)
