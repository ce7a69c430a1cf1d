extends "res://unit/test_case.gd"

const Equality := preload("res://addons/worldkit_mcp_bridge/shared/values/equality.gd")


func test_exact_minds_the_type_and_takes_nan_for_nan():
	expect_false(Equality.exact(1, 1.0))
	expect_true(Equality.exact(NAN, NAN))
	expect_true(Equality.exact(Vector2(NAN, 1), Vector2(NAN, 1)))
	expect_false(Equality.exact(Vector2(NAN, 1), Vector2(NAN, 2)))


func test_close_forgives_only_the_rounding_of_storage():
	expect_true(Equality.close([0.1, "a"], [Vector2(0.1, 0).x, &"a"]))
	expect_true(Equality.close(Vector2(1, 2), Vector2i(1, 2)))
	expect_false(Equality.close(0.0, 1e-9))
	expect_false(Equality.close(1_000_000_000, 1_000_000_001))
	expect_false(Equality.close([1], [1, 1]))


func test_same_json_forgives_only_the_last_digits_of_a_float():
	expect_true(Equality.same_json({"a": [1, 0.3]}, {"a": [1.0, 0.1 + 0.2]}))
	expect_false(Equality.same_json(0.3, 0.3001))
	expect_false(Equality.same_json({"a": 1}, {"a": 1, "b": 2}))
	expect_false(Equality.same_json("1", 1.0))
