extends "res://unit/test_case.gd"

const Classes := preload("res://addons/worldkit_mcp_bridge/core/classes.gd")
const Reply := preload("res://addons/worldkit_mcp_bridge/core/reply.gd")


func test_an_engine_class_is_made():
	var timer := Classes.instantiate("Timer", "Node", Reply.new())
	expect_equal(timer.get_class(), "Timer")
	timer.free()


func test_what_a_scene_cannot_hold_is_refused_with_the_cause():
	for case in [
		["Sprit2D", "UNKNOWN_CLASS", "Did you mean Sprite2D"],
		["Texture2D", "INVALID_ARGUMENT", "is not a Node"],
		["CollisionObject2D", "INVALID_ARGUMENT", "Area2D"],
		["MissingNode", "INVALID_ARGUMENT", "only in the editor"],
	]:
		var reply := Reply.new()
		expect_true(Classes.instantiate(case[0], "Node", reply) == null, case)
		expect_equal(reply.code, case[1], case)
		expect_contains(reply.message, case[2])
