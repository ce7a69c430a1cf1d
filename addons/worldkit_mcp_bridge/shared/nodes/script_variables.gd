@tool
extends RefCounted
## The variables that a node's own properties leave out: static ones, and those of the objects that
## it holds. Only a running game has values for them.

const _Encoder := preload("../values/encoder.gd")
const _Page := preload("../../core/page.gd")
const PropertyList := preload("../values/property_list.gd")
const _Reply := preload("../../core/reply.gd")

const VALUE_LENGTH := 300
const MAX_BYTES := 3000


## Name → value for the variables of [param value], if that is an object with a script and no node.
static func of_value(root: Node, value: Variant, prefix: String, reply: _Reply) -> Dictionary:
	return encoded(root, _raw(value, prefix), reply)


## The same for each of these properties of [param node], by names such as "stats:hp".
static func of_properties(root: Node, node: Node, names: Array, reply: _Reply) -> Dictionary:
	var values := {}
	for name: String in names:
		values.merge(_raw(node.get_indexed(name), name + ":"))
	return encoded(root, values, reply)


## As many of [param values] as fit in a reply.
static func encoded(root: Node, values: Dictionary, reply: _Reply) -> Dictionary:
	var encoder := _Encoder.new(root, VALUE_LENGTH, true)
	var encode := func(name: String) -> Variant: return encoder.encode(values[name])
	var shown := _Page.values_of(values.keys(), encode, MAX_BYTES)
	if shown.size() < values.size():
		var text := "%d variables are left out, from %s on. Ask for them by name."
		reply.warn(text % [values.size() - shown.size(), values.keys()[shown.size()]])
	return shown


static func _raw(value: Variant, prefix: String) -> Dictionary:
	var values := {}
	if is_instance_valid(value) and value is not Node and value is not Script:
		var object: Object = value
		if object.get_script() != null:
			for info in PropertyList.shown(object, false):
				if info.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
					values[prefix + str(info.name)] = object.get(str(info.name))
	return values
