extends "res://unit/test_case.gd"

const Reply := preload("res://addons/worldkit_mcp_bridge/core/reply.gd")
const Snippet := preload("res://addons/worldkit_mcp_bridge/shared/scripts/snippet.gd")


func test_a_body_is_indented_in_its_own_style_and_its_strings_are_not():
	for source in [
		"return '''a\nb'''",
		"if true:\n  return '''a\nb''' # It's long.",
		"\tif true:\r\n\t\treturn 'a' + \\\r\n\t\t\t'\\nb'",
		"return ['a'].map(func(it):\n  var end = '\\nb'\n  return it + end\n)[0]",
		"var text = '''\n\tx'''\nif text:\n  return 'a\\nb'",
	]:
		expect_equal(await _value(source), "a\nb", source)


func test_only_code_makes_a_snippet_a_whole_script():
	expect_equal(await _value("return '''\nfunc run():\n@tool'''"), "\nfunc run():\n@tool")
	expect_equal(await _value("@tool extends Node\nfunc run():\n\treturn '''\n@tool'''"), "\n@tool")


func _value(source: String) -> Variant:
	var reply := Reply.new()
	var result = await Snippet.answer(source, null, reply, Time.get_ticks_msec() + 5000)
	return reply.message if reply.failed else result.value
