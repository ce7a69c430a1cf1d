extends "res://unit/test_case.gd"

const Journal := preload("res://addons/worldkit_mcp_bridge/core/journal.gd")
const PropertyCache := preload("res://addons/worldkit_mcp_bridge/shared/values/property_cache.gd")
const PropertyWriter := preload("res://addons/worldkit_mcp_bridge/shared/values/property_writer.gd")
const Reply := preload("res://addons/worldkit_mcp_bridge/core/reply.gd")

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


func _added(node: Node) -> Node:
	add_child(node)
	return node


func _is_simple(node: Node, property: String, value: Variant) -> bool:
	return PropertyCache.find(node, property).is_simple(property, value)


func _write(object: Object, property: String, value: Variant) -> Reply:
	var reply := Reply.new()
	PropertyWriter.new(null, _journal, reply).write(object, property, value)
	return reply
