extends "res://unit/test_case.gd"

const Tokens := preload("res://addons/worldkit_mcp_bridge/core/text/script_tokens.gd")
const Kind := Tokens._Kind


func test_each_kind_is_told_apart():
	var tokens := Tokens.new('@onready var größe := $A/B.f(1.5e-3, &"x") # Why.')
	expect_equal(
		range(tokens.size()).map(func(it): return Kind.keys()[tokens.kind(it)] + " " + tokens.text(it)),
		[
			"ANNOTATION @onready",
			"NAME var",
			"NAME größe",
			"SYMBOL :=",
			"NODE_PATH $A/B",
			"SYMBOL .",
			"NAME f",
			"SYMBOL (",
			"NUMBER 1.5e-3",
			"SYMBOL ,",
			'STRING &"x"',
			"SYMBOL )",
			"LINE_END \n",
		],
	)


func test_numbers_operators_and_names_are_whole():
	for spaced in ["0xFF_0 0b10 1_000 1. .5 1e10", "**= <<= >> -> && || != %= ...", "速度 _x1 r rr é"]:
		expect_equal(_texts(spaced), Array(spaced.split(" ")))
	expect_equal(_texts('a&&"b"'), ["a", "&&", '"b"'])
	expect_equal(_texts('for"a"'), ["for", '"a"'])


func test_every_form_of_string_is_one_token_with_its_value():
	for case in [
		['""', "", ""],
		["'a\"b # c'", "", 'a"b # c'],
		["'''Doesn't move.'''", "", "Doesn't move."],
		['"""a\n"b" ""c"" d"""', "", 'a\n"b" ""c"" d'],
		['""""""', "", ""],
		[r'"\"\t\\n\\"', "", '"\t\\n\\'],
		[r'"\u00e9\ud83d\ude00\U01F600"', "", "é😀😀"],
		['"a\\\nb\\\r\nc"', "", "abc"],
		[r'''r"\d\"\n"''', "r", r'\d\"\n'],
		["r'''a'b'''", "r", "a'b"],
		["&'name'", "&", "name"],
		['^"A:b"', "^", "A:b"],
		['"%s"' % char(0xE000), "", char(0xE000)],
	]:
		var tokens := Tokens.new("x = %s + y" % case[0])
		expect_equal(_texts(tokens.source), ["x", "=", case[0], "+", "y"])
		expect_equal([tokens.kind(2), tokens.prefix(2), tokens.value(2)], [Kind.STRING] + case.slice(1))
		var content := tokens.content(2)
		expect_equal(tokens.source.substr(tokens.content_offset(2), content.length()), content)


func test_a_node_path_is_one_token_and_a_remainder_is_not():
	var paths := {"$A / B": "A/B", '$"../A b"/%C': "../A b/%C", "%'A'": "%A", "$/root/R": "/root/R"}
	for written in paths:
		var tokens := Tokens.new("return " + written)
		expect_equal([tokens.size(), tokens.kind(1), tokens.value(1)], [3, Kind.NODE_PATH, paths[written]])
	expect_equal(_texts("a %b/c"), ["a", "%", "b", "/", "c"])
	expect_equal(_texts('("%s" # Why.\n%"a")'), ["(", '"%s"', "%", '"a"', ")"])
	expect_equal(_texts("a\n%B"), ["a", "\n", "%B"])
	expect_equal(Tokens.new("(f() %b)").depth(5), 1)


func test_only_a_line_break_that_ends_a_statement_is_a_token():
	expect_equal(_texts("a(\n1)\n\nb"), ["a", "(", "1", ")", "\n", "\n", "b"])
	expect_equal(_texts("a \\\n\t# Why.\n\t+ b \\\r\n\t+ c"), ["a", "+", "b", "+", "c"])


func test_positions_hold_with_a_byte_order_mark_and_crlf():
	var tokens := Tokens.new(char(0xFEFF) + 'if é:\r\n\t x = """\r\n""" + y # Why.\r\n')
	var places := []
	for name in ["if", "é", "x", "y"]:
		var index := tokens.find(name)[0]
		places.append([tokens.offset(index), tokens.line(index)])
	expect_equal(places, [[1, 1], [4, 1], [10, 2], [25, 3]])
	expect_equal([tokens.indentation(0), tokens.indentation(tokens.find("y")[0])], ["", "\t "])


func test_brackets_statements_and_lines_can_be_found():
	var tokens := Tokens.new('f("a", ["b"], "c" + d,\n\t&"e")\n# Why.\ng')
	expect_equal(range(7).map(tokens.depth), [0, 0, 1, 1, 1, 2, 1])
	expect_equal([tokens.closing(1), tokens.closing(4)], [13, 6])
	expect_equal(Array(tokens.string_arguments(0)).map(tokens.value), ["a", "e"])
	expect_equal([tokens.statement_start(12), tokens.statement_end(12)], [0, 14])
	expect_equal([2, 4, 5].map(tokens.first_from_line), [12, 16, tokens.size()])


func test_names_and_mentions_are_only_those_of_the_code():
	var tokens := Tokens.new('@tool extends A # B @tool\nvar c = D.E + $F + "G @tool"')
	expect_equal(tokens.unqualified_names().keys(), ["extends", "A", "var", "c", "D"])
	expect_equal([tokens.mentions("D.E"), tokens.mentions("B")], [true, false])
	expect_equal(tokens.without("@tool"), tokens.source.trim_prefix("@tool "))


func test_broken_source_loses_nothing():
	expect_equal(_texts("f('a)\npreload"), ["f", "(", "'", "a", ")", "\n", "preload"])
	expect_equal(_texts(") ] a\nb"), [")", "]", "a", "\n", "b"])
	var parts := Array("\"'\\\n\r\t #()[}$%/@&^r.1eé".split()) + ['"""', "if"]
	var random := RandomNumberGenerator.new()
	random.seed = 1
	for attempt in 2000:
		var source := ""
		for count in attempt % 14:
			source += parts[random.randi() % parts.size()]
		var tokens := Tokens.new(source)
		var joined := ""
		for index in tokens.size():
			joined += tokens.gap_before(index) + tokens.text(index)
			tokens.value(index)
		expect_equal([joined, tokens.kind(tokens.size() - 1)], [source + "\n", Kind.LINE_END])


func test_long_and_broken_texts_come_to_an_end():
	expect_equal(Tokens.new('"%s"' % r"a\n".repeat(330_000)).size(), 2)
	expect_equal(Tokens.new('"' + r'\"'.repeat(100_000)).size(), 100_002)
	expect_equal(Tokens.new("[".repeat(100_000)).depth(99_999), 99_999)


## Without the last line end.
func _texts(source: String) -> Array:
	var tokens := Tokens.new(source)
	return range(tokens.size() - 1).map(tokens.text)
