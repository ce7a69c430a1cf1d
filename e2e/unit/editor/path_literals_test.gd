extends "res://unit/test_case.gd"

const PathLiterals := preload("res://addons/worldkit_mcp_bridge/editor/references/path_literals.gd")


func test_shorthand_paths_are_found():
	expect_equal(_scan('$A/B.x = $"../X Y"/C'), ["1 A/B", "1 ../X Y/C"])
	expect_equal(
		_scan("$Größe/%K.hide()\n%'Q r'.hide()\n$/root/Main"),
		["1 Größe/%K", "2 %Q r", "3 /root/Main"],
	)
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


## Each literal as "line path", with "?" after one whose starting node is unknown.
func _scan(source: String) -> Array:
	var found := []
	for it in PathLiterals.scan(source):
		var doubt := "" if it.is_anchored else "?"
		found.append("%d %s%s%s" % [it.line, "../".repeat(it.climbs), it.path, doubt])
	return found
