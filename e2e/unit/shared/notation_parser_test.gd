extends "res://unit/test_case.gd"

const NotationParser := preload("res://addons/worldkit_mcp_bridge/shared/values/notation_parser.gd")


func test_plain_values_keep_their_types():
	var cases := {
		"5": 5,
		"5.0": 5.0,
		"-inf": -INF,
		"-9223372036854775808": -9223372036854775807 - 1,
		" null ": null,
		r'"a\"\u00e9"': 'a"é',
		'&"a"': &"a",
		'^"a:b"': ^"a:b",
		"float(5)": 5.0,
		'[1, {"a": (true,), Vector2i(1, 2): []}]': [1, {"a": [true], Vector2i(1, 2): []}],
		"Vector2(1, -2.5)": Vector2(1, -2.5),
		"Vector2( 1,\n1e1 )": Vector2(1, 10),
		'Color("red")': Color.RED,
		"PackedVector2Array(0, 1, 2, 3)": PackedVector2Array([Vector2(0, 1), Vector2(2, 3)]),
		'PackedStringArray("a")': PackedStringArray(["a"]),
	}
	for text: String in cases:
		var parser := NotationParser.new()
		expect_equal([parser.parse(text), parser.is_valid], [cases[text], true], text)


func test_a_whole_number_past_64_bits_is_a_float():
	expect_equal(typeof(NotationParser.new().parse("9223372036854775808")), TYPE_FLOAT)


func test_it_reads_what_godot_writes_for_every_type_of_numbers():
	var basis := Basis(Vector3(1, 2, 3), Vector3(4, 5, 6), Vector3(7, 8, 9))
	for value in [
		Vector3i(1, 2, 3),
		Vector4(1, 2, 3, 4.5),
		Rect2(1, 2, 3, 4),
		Rect2i(1, 2, 3, 4),
		Plane(1, 2, 3, 4),
		Quaternion(1, 2, 3, 4),
		AABB(Vector3(1, 2, 3), Vector3(4, 5, 6)),
		Transform2D(Vector2(1, 2), Vector2(3, 4), Vector2(5, 6)),
		basis,
		Transform3D(basis, Vector3(10, 11, 12)),
		Projection(Transform3D(basis, Vector3(10, 11, 12))),
	]:
		expect_equal(NotationParser.new().parse(var_to_str(value)), value)


func test_typed_containers_stay_typed():
	for text in ["Array[int]([1, 2])", "Array[float]([1.0])"]:
		expect_equal(var_to_str(NotationParser.new().parse(text)), text)
	var entries: Dictionary = NotationParser.new().parse('Dictionary[String, float]({"a": 1})')
	expect_equal([entries.get_typed_value_builtin(), entries.a], [TYPE_FLOAT, 1.0])


func test_code_and_broken_text_are_no_values():
	for text in [
		"",
		"007",
		"1 2",
		"[1 2]",
		'{"a" 1}',
		'"open',
		'Object(Node, "name": "a")',
		'Resource("res://a.gd")',
		"Vector2(1)",
		"Vector2i(1.5, 0)",
		"Vector2i(2147483648, 0)",
		"Vector2(1e39, 0)",
		"PackedByteArray(256)",
		"PackedVector2Array(1, 2, 3)",
		'Array[int](["a"])',
		"[".repeat(3000) + "]".repeat(3000),
	]:
		var parser := NotationParser.new()
		expect_equal([parser.parse(text), parser.is_valid], [null, false], text.left(40))
