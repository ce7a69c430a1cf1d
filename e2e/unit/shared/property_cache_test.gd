extends "res://unit/test_case.gd"

const Journal := preload("res://addons/worldkit_mcp_bridge/core/journal.gd")
const PropertyCache := preload("res://addons/worldkit_mcp_bridge/shared/values/property_cache.gd")
const PropertyList := preload("res://addons/worldkit_mcp_bridge/shared/values/property_list.gd")
const PropertyWriter := preload("res://addons/worldkit_mcp_bridge/shared/values/property_writer.gd")
const Reply := preload("res://addons/worldkit_mcp_bridge/core/reply.gd")
const StoredValues := preload("res://addons/worldkit_mcp_bridge/shared/values/stored_values.gd")

var _journal := Journal.new()


func test_a_write_learnt_on_one_node_undoes_its_side_effects_on_another():
	_write(_added(HSlider.new()), "max_value", 90)
	var slider := _added(HSlider.new())
	slider.value = 80
	expect_true(_is_simple(slider, "max_value", 50.0))
	_write(slider, "max_value", 50)
	expect_equal(slider.value, 50.0)
	_journal.undo()
	expect_equal([slider.max_value, slider.value], [100.0, 80.0])
	_journal.redo()
	expect_equal([slider.max_value, slider.value], [50.0, 50.0])


func test_a_count_never_passes_for_simple_so_its_items_come_back():
	var list := _added(ItemList.new())
	for count in [2, 0, 2, 0, 2]:
		_write(list, "item_count", count)
	list.set_item_text(1, "kept")
	_journal = Journal.new()
	_write(list, "item_count", 0)
	_journal.undo()
	expect_equal(list.get_item_text(1), "kept")


func test_a_property_that_another_mode_does_not_save_is_still_refused():
	var sphere := _added(CPUParticles2D.new())
	sphere.emission_shape = CPUParticles2D.EMISSION_SHAPE_SPHERE
	for radius in [2, 3]:
		expect_false(_write(sphere, "emission_sphere_radius", radius).failed)
	var refused := _write(_added(CPUParticles2D.new()), "emission_sphere_radius", 4)
	expect_equal(refused.code, "WOULD_NOT_PERSIST")


func test_a_simple_write_keeps_its_warnings():
	var node := _added(Node2D.new())
	expect_equal(_write(node, "scale", [2, 2]).warnings.size(), 0)
	expect_true(_is_simple(node, "scale", Vector2.ZERO))
	expect_contains(_write(node, "scale", [0, 1]).warnings[0], "Godot adjusted scale")


func test_an_object_whose_script_runs_is_always_asked():
	var node := _added(Node2D.new())
	var source := "extends Node2D\nfunc _set(_name, _value):\n\tset_meta('seen', true)\n\treturn false"
	node.set_script(load(write_file("noting.gd", source)))
	expect_true(PropertyCache.find(node, "position") == null)


func test_a_step_that_cannot_restore_its_value_reports_that_through_the_journal():
	var source := "extends Node\n@export var top := 0:\n\tset(value):\n\t\ttop = max(top, value)"
	var node := _added(load(write_file("rising.gd", source)).new())
	var reported := []
	_journal.leftovers.reported.connect(func(text): reported.append(text))
	_write(node, "top", 5)
	_journal.undo()
	expect_equal(reported, ["Godot does not let top be set back to 0."])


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
		_journal = Journal.new()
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
	_write(object, info.name, value)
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


func _added(node: Node) -> Node:
	add_child(node)
	return node


func _is_simple(node: Node, property: String, value: Variant) -> bool:
	return PropertyCache.find(node, property).is_simple(property, value)


func _write(object: Object, property: String, value: Variant) -> Reply:
	var reply := Reply.new()
	PropertyWriter.new(null, _journal, reply).write(object, property, value)
	return reply
