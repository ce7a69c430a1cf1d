extends "res://unit/test_case.gd"

const SettingsText := preload("res://addons/worldkit_mcp_bridge/core/text/settings_text.gd")

const TEXT := """; Mine.
config_version=5

[autoload]

A="*res://a.gd"
; Needs A.
C="*res://c.gd"

; The look.
[rendering]

mode = 1 ; Fast.
text="two
[lines]"
"""
const ORDER := ["autoload/0", "autoload/A", "autoload/B", "autoload/C"]


func changed(text, name, value):
	return SettingsText.with_setting(text, name, value, ORDER.find)


func test_only_the_value_of_a_setting_changes():
	expect_equal(changed(TEXT, "rendering/mode", 2), TEXT.replace("mode = 1", "mode = 2"))
	expect_equal(changed(TEXT, "rendering/text", "one"), TEXT.replace("two\n[lines]", "one"))


func test_a_comment_outlives_the_setting_on_its_line():
	expect_equal(changed(TEXT, "rendering/mode", null), TEXT.replace("mode = 1 ", ""))


func test_a_new_setting_takes_its_place_in_the_order():
	expect_equal(changed(TEXT, "autoload/0", "x"), TEXT.replace('A="', '0="x"\nA="'))
	expect_equal(changed(TEXT, "autoload/B", "x"), TEXT.replace("; Needs", 'B="x"\n; Needs'))
	var with_section = TEXT.replace("\n; The look", "\n[game]\n\na/b=1\n\n; The look")
	expect_equal(changed(TEXT, "game/a/b", 1), with_section)


func test_adding_and_removing_gives_the_same_text_with_either_line_end():
	for text in [TEXT, TEXT.replace("\n", "\r\n")]:
		for name in ["autoload/B", "aa/a", "game/a b", "my-game/a", "rendering/a/b", "zoo/a", "top"]:
			var value = {"a": "x\ny", "b": [1]}
			var added = changed(text, name, value)
			var config = ConfigFile.new()
			config.parse(added)
			var section = name.get_slice("/", 0) if "/" in name else ""
			expect_equal(config.get_value(section, name.trim_prefix(section + "/")), value, name)
			expect_equal(added.count("\n") - added.count("\r\n") == 1, "\r" in text, name)
			expect_equal(changed(added, name, null), text, name)


func test_a_setting_that_is_there_twice():
	var twice = TEXT + "\n[autoload]\nA=1"
	expect_equal(changed(twice, "autoload/A", 2), TEXT + "\n[autoload]\nA=2\n")
	expect_equal(changed(twice, "autoload/A", null), TEXT.replace('A="*res://a.gd"\n', ""))


func test_a_text_that_cannot_be_read_gives_nothing():
	expect_equal(changed("[a]\nb=(", "a/b", 1), "")
