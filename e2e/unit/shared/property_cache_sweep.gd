extends "res://unit/test_case.gd"
## Too slow for the quick tests, so tests/property-cache.test.ts runs it.

const Journal := preload("res://addons/worldkit_mcp_bridge/core/journal.gd")
const PropertyCache := preload("res://addons/worldkit_mcp_bridge/shared/values/property_cache.gd")
const PropertyList := preload("res://addons/worldkit_mcp_bridge/shared/values/property_list.gd")
const PropertyWriter := preload("res://addons/worldkit_mcp_bridge/shared/values/property_writer.gd")
const Reply := preload("res://addons/worldkit_mcp_bridge/core/reply.gd")
const StoredValues := preload("res://addons/worldkit_mcp_bridge/shared/values/stored_values.gd")


func test_the_cache_holds_for_every_class_of_node():
	_check_classes("Node")


func test_the_cache_holds_for_every_class_of_resource():
	_check_classes("Resource")


# Each class's own properties are written twice each, so that the second write may be simple.
func _check_classes(base: String) -> void:
	var simple_count := 0
	Engine.print_error_messages = false
	for type in ClassDB.get_inheriters_from_class(base):
		if not ClassDB.can_instantiate(type) or ClassDB.class_get_api_type(type) != ClassDB.API_CORE:
			continue
		var object: Object = ClassDB.instantiate(type)
		for info in ClassDB.class_get_property_list(type, true):
			for _write_number in 2 if info.usage & PROPERTY_USAGE_STORAGE else 0:
				simple_count += int(_check_write(object, info))
		if object is Node:
			object.free()
	Engine.print_error_messages = true
	expect_true(simple_count > 200, simple_count)


# True if the write passed for simple.
func _check_write(object: Object, info: Dictionary) -> bool:
	var value: Variant = _another_value(object.get(info.name), info)
	var cache := PropertyCache.find(object, info.name)
	if value == null or cache == null:
		return false
	var note := "%s.%s" % [object.get_class(), info.name]
	var listed: Dictionary = PropertyList.of_object(object).get(info.name, {})
	var slot := cache.slot_of(info.name)
	expect_fields(listed, {"type": slot.type, "hint": slot.hint, "hint_string": slot.hint_string}, note)
	if info.name in cache.stored_names:
		expect_equal(listed.usage & PROPERTY_USAGE_STORAGE, PROPERTY_USAGE_STORAGE, note)
	var is_simple := cache.is_simple(info.name, value)
	var before := StoredValues.of(object) if is_simple else {}
	PropertyWriter.new(null, Journal.new(), Reply.new()).write(object, info.name, value)
	if is_simple:
		var after := StoredValues.of(object)
		for name in before.merged(after):
			var is_bytes: bool = after.get(name) is PackedByteArray
			if [before.get(name)] != [after.get(name)] and not is_bytes:
				expect_true(name in cache.stored_names, "%s changes %s" % [note, name])
	return is_simple


func _another_value(value: Variant, info: Dictionary) -> Variant:
	match typeof(value):
		TYPE_BOOL:
			return not value
		TYPE_INT when info.hint == PROPERTY_HINT_ENUM:
			return 1 if value == 0 else 0
		TYPE_INT, TYPE_FLOAT:
			return value + 1
		TYPE_STRING, TYPE_STRING_NAME:
			return str(value) + "a"
		TYPE_VECTOR2, TYPE_VECTOR2I, TYPE_VECTOR3, TYPE_VECTOR3I, TYPE_COLOR:
			value[0] += 1
			return value
	return null
