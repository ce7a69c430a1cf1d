extends "res://unit/test_case.gd"

const Literals := preload("res://addons/worldkit_mcp_bridge/editor/node_paths/node_path_literals.gd")
const Tokens := preload("res://addons/worldkit_mcp_bridge/core/text/script_tokens.gd")


func test_shorthand_paths_are_found():
	expect_equal(_scan('$A/B.x = $"../X Y"/C'), ["1 A/B", "1 ../X Y/C"])
	expect_equal(
		_scan("$Größe/%K.hide()\n%'Q r'.hide()\n$/root/Main"),
		["1 Größe/%K", "2 %Q r", "3 /root/Main"],
	)
	expect_equal(_scan("$ A/B; % C; $ / root / % D"), ["1 A/B", "1 %C", "1 /root/%D"])
	expect_equal(_scan("if %A: return %B\nvar c = [%C, not %D]"), ["1 %A", "1 %B", "2 %C", "2 %D"])


func test_the_remainder_operator_is_no_path():
	expect_equal(_scan('x %mod + f() %y + "%d" %z + 5 % w + motif %k'), [])
	expect_equal(_scan('var text = "%s" \\\n\t%name'), [])


func test_comments_and_strings_hold_no_path():
	var source := '# $A get_node("B")\n"$C" + """\n$D " """ + \'%E\' + "\\"$F" + $G'
	expect_equal(_scan(source), ["3 G"])


func test_paths_in_calls_are_found():
	expect_equal(
		_scan("get_node(\"A\").x; self.get_node(^\"B\"); has_node(NodePath('C'))"),
		["1 A", "1 B", "1 C"],
	)
	expect_equal(_scan('get_parent().get_parent().get_node_or_null(\n\t"A"\n)'), ["2 ../../A"])
	expect_equal(_scan('my_get_node("A"); get_node(path)'), [])


func test_a_path_whose_start_is_unknown_says_so():
	expect_equal(
		_scan('body.get_node("A"); get_node("B" + id); find_child("C"); f(^"D:x")'),
		["1 A?", "1 B?", "1 C?", "1 D:x?"],
	)
	expect_equal(
		_scan("class Inner:\r\n\tvar a = $A\r\n\r\n\tvar b = $B\r\nvar c = $C"),
		["2 A?", "4 B?", "5 C"],
	)


func test_a_receiver_counts_on_an_earlier_line_too():
	expect_equal(_scan('(enemy.\n\tget_node("Sprite"))'), ["2 Sprite?"])
	expect_equal(_scan('enemy. \\\n\tget_node("Sprite")'), ["2 Sprite?"])
	expect_equal(_scan('(enemy # The boss.\n\t.get_parent().get_node("Sprite"))'), ["2 ../Sprite?"])
	expect_equal(_scan('(self\n\t.get_parent()\n\t.get_node("Sprite"))'), ["3 ../Sprite"])


func test_an_inner_class_ends_at_the_next_statement_that_is_not_indented():
	var source := "@abstract class A:\n# Note.\n\tvar a = [\n$A]\nclass B: var b = $B\nvar c = $C"
	expect_equal(_scan(source), ["4 A?", "5 B?", "6 C"])


func test_onready_and_optional_paths_say_so():
	var source := '@onready var a = $A\nvar b = has_node("B") # Not @onready.'
	var found := Literals.scan(Tokens.new(source))
	expect_fields(found[0], {"is_onready": true, "is_optional": false})
	expect_fields(found[1], {"is_onready": false, "is_optional": true})


func test_a_new_path_is_spelled_in_the_style_of_the_old():
	for case in [
		["$A", "B/Größe", "$B/Größe"],
		["$A", "../B", '$"../B"'],
		["$A", "B /C", '$"B /C"'],
		["$A", "true", '$"true"'],
		["%A", "%B C", '%"B C"'],
		["$'A'", "B", "$'B'"],
		["f(^'A')", "It's", r"f(^'It\'s')"],
	]:
		var source: String = case[0]
		var literal = Literals.scan(Tokens.new(source))[0]
		var spelled := Literals.spell(source, literal, case[1])
		expect_equal(source.left(literal.start) + spelled + source.substr(literal.end), case[2])


## Each literal as "line path", with "?" after one whose starting node is unknown.
func _scan(source: String) -> Array:
	var found := []
	for it in Literals.scan(Tokens.new(source)):
		var doubt := "" if it.is_anchored else "?"
		found.append("%d %s%s%s" % [it.line, "../".repeat(it.climbs), it.path, doubt])
	return found
