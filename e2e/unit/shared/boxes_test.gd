extends "res://unit/test_case.gd"

const Boxes := preload("res://addons/worldkit_mcp_bridge/shared/boxes.gd")


func test_few_points_and_many_are_measured_alike():
	for count in [3, 2000]:
		var points := PackedVector3Array([Vector3(-1, 5, 2), Vector3(3, 1, 4)])
		while points.size() < count:
			points.append(Vector3(0, 2, 3))
		expect_equal(Boxes.around(points), AABB(Vector3(-1, 1, 2), Vector3(4, 4, 2)), count)


func test_a_relative_transform_goes_through_each_parent_outside_the_tree_too():
	var top := Node2D.new()
	var turned := Node2D.new()
	var leaf := Node2D.new()
	top.position = Vector2(100, 100)
	turned.rotation = PI / 2
	leaf.position = Vector2(5, 0)
	top.add_child(turned)
	turned.add_child(leaf)
	expect_equal(Boxes.relative(top, leaf).origin.round(), Vector3(0, 5, 0))
	top.free()
