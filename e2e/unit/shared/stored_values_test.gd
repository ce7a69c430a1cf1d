extends "res://unit/test_case.gd"

const Containers := preload("res://addons/worldkit_mcp_bridge/core/containers.gd")
const StoredValues := preload("res://addons/worldkit_mcp_bridge/shared/values/stored_values.gd")


func _owned(node):
	add_child(node)
	return node


func _found(places):
	return places.map(func(place): return [place.property, Array(place.trail), place.value])


func _always(_resource):
	return true


func test_values_are_found_in_properties_and_at_any_depth_of_containers():
	var node = _owned(RemoteTransform2D.new())
	node.remote_path = ^"A"
	node.set_meta("deep", [1, {^"Key": [^"B", ^""]}])
	expect_equal(
		_found(StoredValues.new([TYPE_NODE_PATH]).in_object(node)),
		[["remote_path", [], ^"A"], ["metadata/deep", [1, 0], ^"Key"], ["metadata/deep", [1, 1, 0], ^"B"]]
	)


func test_a_node_is_not_judged_by_the_first_of_its_class():
	var values = StoredValues.new([TYPE_OBJECT])
	var texture = PlaceholderTexture2D.new()
	var font = SystemFont.new()
	var material = StandardMaterial3D.new()
	for type in [Label, ItemList, MeshInstance3D]:
		expect_equal(_found(values.in_object(_owned(type.new()))), [])
	var label = _owned(Label.new())
	label.add_theme_font_override("font", font)
	var list = _owned(ItemList.new())
	list.add_item("a", texture)
	var mesh = _owned(MeshInstance3D.new())
	mesh.mesh = BoxMesh.new()
	mesh.set_surface_override_material(0, material)
	expect_equal(_found(values.in_object(label)), [["theme_override_fonts/font", [], font]])
	expect_equal(_found(values.in_object(list)), [["item_0/icon", [], texture]])
	expect_contains(_found(values.in_object(mesh)), ["surface_material_override/0", [], material])


func test_resources_that_hold_each_other_are_entered_once():
	var first = Resource.new()
	var second = Resource.new()
	first.set_meta("other", second)
	second.set_meta("other", first)
	second.set_meta("path", ^"Far")
	var node = _owned(Node.new())
	node.set_meta("start", first)
	var places = StoredValues.new([TYPE_OBJECT, TYPE_NODE_PATH]).below(node, _always)
	expect_equal(places.map(func(place): return place.value), [first, second, first, ^"Far"])
	expect_equal(places[-1].holder, second)
	expect_equal(StoredValues.new([TYPE_OBJECT]).below(node, func(_it): return false).size(), 1)
	first.remove_meta("other")


func test_a_freed_object_is_left_out():
	var node = _owned(Node.new())
	var gone = Node.new()
	node.set_meta("list", [gone])
	gone.free()
	expect_equal(_found(StoredValues.new([TYPE_OBJECT]).in_object(node)), [])


func test_replacing_an_item_copies_its_containers_and_keeps_their_types():
	var inner: Array[NodePath] = [^"A", ^"B"]
	var whole: Dictionary[String, Array] = {"first": [], "second": inner}
	var changed = Containers.replaced(whole, [3, 1], ^"C")
	expect_equal(changed, {"first": [], "second": [^"A", ^"C"]})
	expect_true(changed.is_same_typed(whole) and changed.second.is_same_typed(inner))
	expect_equal(inner[1], ^"B")
	expect_equal(Containers.replaced(whole, [0], "new").keys(), ["new", "second"])


func test_containers_are_the_same_whatever_the_order_of_keys():
	expect_true(Containers.same({"a": [1], "b": 2}, {"b": 2, "a": [1]}, is_same))
	for other in [{"a": [2], "b": 2}, {"a": [1], "c": 2}, {"a": [1]}, {"a": [1, 1], "b": 2}, [1, 2]]:
		expect_false(Containers.same({"a": [1], "b": 2}, other, is_same), other)


func test_a_key_that_is_an_object_is_compared_with_the_one_in_its_place():
	var by_type = func(left, right): return typeof(left) == typeof(right)
	expect_true(Containers.same({Resource.new(): 1}, {Resource.new(): 1}, by_type))
