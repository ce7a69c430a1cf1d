extends "res://unit/test_case.gd"

const Nesting := preload("res://addons/worldkit_mcp_bridge/core/text/nesting.gd")
const Reply := preload("res://addons/worldkit_mcp_bridge/core/reply.gd")

const MANY := 1100


func allows(source, is_shader = false):
	return Nesting.allows(source, is_shader, Reply.new())


func test_brackets_and_chains_of_any_kind_are_refused():
	var links = ["[", "f(", "{1:", "-", "not ", "a + ", "a.", "a[0]", "1 if a else ", "func(): "]
	for link in links + ["await ", "if a: ", "pass\nelif a: ", "a + \\\n", "[\n"]:
		expect_false(allows(link.repeat(MANY)), link)
	expect_false(allows("(%s)" % "a\nand ".repeat(MANY)))
	expect_false(allows("f(func():\n\tif a: pass\n%s)" % "\telif a: pass\n".repeat(MANY)))
	for link in ["(", "{", "a +\n", "if (a) { b; } else ", "if (a) b;\nelse ", "/* ' */ sin("]:
		expect_false(allows("#define A " + link.repeat(MANY), true), link)


func test_chains_inside_one_another_add_up():
	var chain = " + a".repeat(400)
	expect_true(allows("[a%s, a%s, a%s]" % [chain, chain, chain]))
	expect_false(allows("((a%s)%s)%s" % [chain, chain, chain]))
	expect_false(allows("(%s (%s (%s" % [chain, chain, chain]))


func test_classes_nest_less_deeply():
	var classes = range(20).map(func(depth): return "\t".repeat(depth) + "class A:\n")
	expect_true(allows("".join(classes.slice(0, 8)).repeat(50)))
	expect_false(allows("".join(classes)))


func test_members_that_name_later_ones_form_a_chain():
	for form in ["const A%d = A%d\n", "@export var a%d := a%d + 1\n", "class A%d extends A%d: pass\n"]:
		var lines = range(MANY).map(func(index): return form % [index, index + 1])
		expect_false(allows("".join(lines)), form)
		lines.reverse()
		expect_true(allows("".join(lines)), form)
	var locals = range(MANY).map(func(index): return "func f%d():\n\tvar a%d = a%d\n" % [index, index, index + 1])
	expect_true(allows("".join(locals)))


func test_long_flat_code_is_allowed():
	var branches = "\tif a.b(-1):\n\t\treturn -a\n\telif a:\n\t\tpass\n\telse:\n\t\tb = [1] + c\n"
	for source in [
		"func f():\n" + branches.repeat(MANY),
		"f(func():\n%s)" % branches.repeat(MANY),
		"const A = {%s}" % '"a": [-1, Vector2(1, -2)],\n'.repeat(MANY),
		"a = 1; ".repeat(MANY),
		'# %s\nvar a = "%s"' % ["[".repeat(MANY), "(".repeat(MANY)],
	]:
		expect_true(allows(source), source.left(40))
	for part in ["float f() { return -1.; }\n", "if (a) { b = 1; } else { b = 2; }", "// (\n"]:
		expect_true(allows(part.repeat(MANY), true), part)
	expect_true(allows("#define A (-1)\n".repeat(MANY), true))


func test_what_is_too_deep_already_may_be_edited():
	var old = "a + ".repeat(MANY) + "a"
	expect_true(Nesting.allows(old + "\nvar b", false, Reply.new(), func(): return old))
	expect_false(Nesting.allows(old + " + a", false, Reply.new(), func(): return old))
