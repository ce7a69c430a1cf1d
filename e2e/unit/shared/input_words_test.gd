extends "res://unit/test_case.gd"

const InputWords := preload("res://addons/worldkit_mcp_bridge/shared/input_words.gd")
const Reply := preload("res://addons/worldkit_mcp_bridge/core/reply.gd")


func test_each_kind_of_input_is_described_as_it_was_written():
	for words in [
		"W",
		"1",
		"Shift",
		"Ctrl+Shift+S",
		"CmdOrCtrl+key:Z",
		"Alt+mouse_wheel_up",
		"joy_b@1",
		"joy_button_20",
		"joy_left_x-",
	]:
		expect_equal(InputWords.describe(InputWords.parse(words, Reply.new())), words)


func test_an_alias_is_described_by_its_usual_name():
	var cases := {" ESC ": "Escape", "return": "Enter", "joy_rt": "joy_trigger_right+"}
	for words: String in cases:
		expect_equal(InputWords.describe(InputWords.parse(words, Reply.new())), cases[words])


func test_a_key_is_physical_unless_its_label_is_asked_for():
	var physical := {"physical_keycode": KEY_Z, "keycode": KEY_NONE, "device": -1}
	expect_fields(InputWords.parse("z", Reply.new()), physical)
	expect_fields(InputWords.parse("key:z", Reply.new()), {"physical_keycode": 0, "keycode": KEY_Z})


func test_unknown_words_are_refused():
	for words in ["", "Wat", "Ctrl+joy_a", "mouse_top", "joy_left_x", "joy_button_999"]:
		var reply := Reply.new()
		expect_true(InputWords.parse(words, reply) == null, words)
		expect_equal(reply.code, "INVALID_VALUE", words)
