extends "res://unit/test_case.gd"

const JsonText := preload("res://addons/worldkit_mcp_bridge/core/json_text.gd")


func test_control_characters_are_escaped_as_other_parsers_need():
	expect_equal(JsonText.stringify("a\u001b\u000b\n"), r'"a\u001b\u000b\n"')


func test_a_backslash_before_v_is_no_vertical_tab():
	expect_equal(JsonText.stringify(r"\v \\v" + "\u000b"), r'"\\v \\\\v\u000b"')


func test_half_a_surrogate_pair_is_replaced():
	var text := PackedByteArray([65, 0, 0, 0xdc, 66, 0]).get_string_from_utf16()
	expect_equal(JsonText.stringify(text), '"A\ufffdB"')


func test_keys_keep_their_order_and_floats_their_digits():
	expect_equal(JsonText.stringify({"b": 0.1 + 0.2, "a": 1}), '{"b":0.30000000000000004,"a":1}')


func test_text_that_is_no_json_is_null():
	expect_equal(JsonText.parse("{"), null)
	expect_equal(JsonText.parse('{"a": [true]}'), {"a": [true]})


func test_the_size_is_in_bytes():
	expect_equal(JsonText.byte_size("名"), 5)
