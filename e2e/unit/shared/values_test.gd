extends "res://unit/test_case.gd"

const Decoder := preload("res://addons/worldkit_mcp_bridge/shared/values/decoder.gd")
const Encoder := preload("res://addons/worldkit_mcp_bridge/shared/values/encoder.gd")
const JsonText := preload("res://addons/worldkit_mcp_bridge/core/json_text.gd")
const Reply := preload("res://addons/worldkit_mcp_bridge/core/reply.gd")
const Slot := preload("res://addons/worldkit_mcp_bridge/shared/values/slot.gd")

const MOOD := {"type": TYPE_INT, "hint": PROPERTY_HINT_ENUM, "hint_string": "Calm,Very Angry:5"}
const FLAGS := {"type": TYPE_INT, "hint": PROPERTY_HINT_FLAGS, "hint_string": "Fire,Water,Earth"}
const COUNTS := {"type": TYPE_ARRAY, "hint": PROPERTY_HINT_ARRAY_TYPE, "hint_string": "int"}


func test_the_declared_type_decides():
	for case in [
		[TYPE_VECTOR2, '{"x": 1, "y": 2}', Vector2(1, 2)],
		[TYPE_VECTOR2, '"Vector2i(1, 2)"', Vector2(1, 2)],
		[TYPE_VECTOR2I, '"[1, 2]"', Vector2i(1, 2)],
		[TYPE_RECT2, "[[1, 2], [3, 4]]", Rect2(1, 2, 3, 4)],
		[TYPE_RECT2, '{"x": 1, "y": 2, "width": 3, "height": 4}', Rect2(1, 2, 3, 4)],
		[TYPE_COLOR, '"Color.RED"', Color.RED],
		[TYPE_COLOR, '{"r": 0, "g": 0, "b": 1}', Color.BLUE],
		[TYPE_BOOL, '"false"', false],
		[TYPE_INT, '"9007199254740993"', 9007199254740993],
		[TYPE_FLOAT, '"5"', 5.0],
		[TYPE_STRING, '"null"', "null"],
		[TYPE_STRING, "5", "5"],
		[TYPE_STRING_NAME, '"a"', &"a"],
		[TYPE_NODE_PATH, '"5"', ^"5"],
		[TYPE_PACKED_VECTOR2_ARRAY, "[[1, 2]]", PackedVector2Array([Vector2(1, 2)])],
		[TYPE_NIL, '[5, "5", "Vector2(1, 2)"]', [5, "5", Vector2(1, 2)]],
		[TYPE_NIL, '"007"', "007"],
		[MOOD, '"very_angry"', 5],
		[MOOD, '"MOOD_VERY_ANGRY"', 5],
		[FLAGS, '"Fire | Earth"', 5],
		[FLAGS, '["Water", 4]', 6],
		[COUNTS, '[1, "2"]', [1, 2]],
	]:
		var reply := Reply.new()
		expect_equal([_decode(case[0], case[1], reply), reply.message], [case[2], ""], case[1])


func test_what_does_not_fit_is_refused_with_the_accepted_forms():
	for case in [
		[TYPE_VECTOR3, "[1, 2]", "a list of 3 numbers"],
		[TYPE_VECTOR2, '{"x": 1, "y": 2, "z": 3}', "an object with x, y"],
		[TYPE_VECTOR2, "[1e39, 0]", "Vector2(0, 0)"],
		[TYPE_VECTOR2, "null", "Vector2(0, 0)"],
		[TYPE_VECTOR2I, "[0.5, 0]", "whole numbers"],
		[TYPE_INT, "1e16", "as text"],
		[TYPE_BOOL, "1", "true or false"],
		[TYPE_COLOR, '"bad"', "#ff8800"],
		[TYPE_STRING, "[]", "text"],
		[TYPE_PACKED_BYTE_ARRAY, "[256]", "PackedByteArray"],
		[MOOD, "1", "Calm (0), Very Angry (5)"],
		[FLAGS, '"Air"', "a sum or a list of Fire (1)"],
		[COUNTS, '[1, "two"]', "it[1] must be"],
		[TYPE_STRING, '"<cut: String of length 9>"', "cut value"],
	]:
		var reply := Reply.new()
		expect_equal([_decode(case[0], case[1], reply), reply.code], [null, "INVALID_VALUE"], case)
		expect_contains(reply.message, case[2])


func test_values_are_shown_in_their_shortest_form():
	expect_equal(_encode(Vector2(0.1, 0).x), 0.1)
	expect_equal(_encode(NAN), "nan")
	expect_equal(_encode(1 << 60), "1152921504606846976")
	expect_equal(_encode("5"), '"5"')
	var entries := {"b": &"x", "a": PackedByteArray([1])}
	expect_equal(_encode(entries), '{"b": &"x", "a": PackedByteArray(1)}')


func test_what_is_shown_without_a_type_is_read_back_with_it():
	for value in [
		5,
		0.5,
		-INF,
		1 << 60,
		"5",
		"true",
		"Vector2(1, 2)",
		"a\u000b\n",
		&"name",
		^"a/b:c",
		Color.ORANGE,
		[1, 1.0, "1", [], {1: &"a"}],
		PackedFloat32Array([0.1]),
		PackedStringArray(["a", '"']),
	]:
		expect_equal(_decode(TYPE_NIL, JsonText.stringify(_encode(value)), Reply.new()), value)


func test_a_new_resource_is_shown_by_what_differs():
	var shape := CircleShape2D.new()
	shape.radius = 3
	var shown = _encode(shape)
	expect_equal(shown, {"type": "CircleShape2D", "properties": {"radius": 3.0}})
	expect_fields(_decode(TYPE_NIL, JsonText.stringify(shown), Reply.new()), {"radius": 3.0})


func test_a_cut_value_that_is_written_back_keeps_the_whole():
	var whole := range(5000)
	var shown = _encode(whole)
	expect_equal(shown, "<cut: Array of length 5000>")
	expect_equal(Decoder.new(null, Reply.new()).decode(shown, Slot.new(), "it", whole), whole)


func test_a_list_that_holds_itself_is_cut():
	var endless := []
	endless.append(endless)
	expect_contains(str(_encode(endless)), "<cut: Array of length 1>")
	endless.clear()


func _decode(declared: Variant, json: String, reply: Reply) -> Variant:
	var slot := Slot.new({"type": declared} if declared is int else declared)
	return Decoder.new(null, reply).decode(JsonText.parse(json), slot, "it")


func _encode(value: Variant) -> Variant:
	return Encoder.new(null).encode(value)
