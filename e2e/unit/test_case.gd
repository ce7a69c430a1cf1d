extends Node
## The base of the unit tests, which run under plain `godot --headless`, with no editor.
##
## A test file is `e2e/unit/**/*_test.gd`. Run one with
## `bun e2e/scripts/test.ts e2e/unit/core/reply_test.gd`, and all with `bun run test:quick`.
## [codeblock]
## extends "res://unit/test_case.gd"
##
## const Reply := preload("res://addons/worldkit_mcp_bridge/core/reply.gd")
##
##
## func test_a_new_reply_has_not_failed():
##     expect_false(Reply.new().failed)
## [/codeblock]
## Each `test_` method runs on a new instance, which is in the scene tree and is freed afterwards
## with its children. It may await. It fails on a failed expectation (and goes on to its end), on a
## script error, and if it expects nothing. Each expectation takes a last [code]note[/code] that
## says which case of a loop it was. What a test prints is shown with its result.

## Where [method write_file] writes. It is emptied after each test.
const FOLDER := "res://scratch"

## For the runner.
var failures: Array[String] = []
var expectation_count := 0
var expected_errors: Array[String] = []


## Compares arrays and dictionaries by content. Types count, at any depth: 1 is not 1.0, a
## StringName is not a String, and a packed array is not an Array.
func expect_equal(actual: Variant, expected: Variant, note: Variant = "") -> void:
	# Inside an array, unlike types are unequal instead of an error.
	_expect([actual] == [expected], actual, "to equal", expected, note)


func expect_true(actual: Variant, note: Variant = "") -> void:
	expect_equal(actual, true, note)


func expect_false(actual: Variant, note: Variant = "") -> void:
	expect_equal(actual, false, note)


## For a part of a text, an item of an array, or a key of a dictionary.
func expect_contains(actual: Variant, part: Variant, note: Variant = "") -> void:
	_expect(part in actual, actual, "to contain", part, note)


## Compares the named entries of a dictionary, or properties of an object, and no others.
func expect_fields(actual: Variant, expected: Dictionary, note: Variant = "") -> void:
	var fields := {}
	for key: String in expected:
		if key in actual:
			fields[key] = actual[key]
	expect_equal(fields, expected, note)


## Says that this test causes script errors with [param text] in their message, on purpose.
func expect_script_error(text: String) -> void:
	expectation_count += 1
	expected_errors.append(text)


## Returns the file's res:// path. The engine caches what is loaded from a path while it is in use.
func write_file(relative_path: String, text: String) -> String:
	var path := FOLDER.path_join(relative_path)
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	return path


func _expect(holds: bool, actual: Variant, verb: String, expected: Variant, note: Variant) -> void:
	expectation_count += 1
	if holds:
		return
	var places := PackedStringArray()
	for frame: Dictionary in get_stack():
		if str(frame.source).ends_with("_test.gd"):
			places.append("%s:%d" % [frame.source, frame.line])
	var head := " from ".join(places) + " " + str(note)
	failures.append("%s\n  expected %s\n  %s %s" % [head, _show(actual), verb, _show(expected)])


func _show(value: Variant) -> String:
	return str(value) if typeof(value) == TYPE_OBJECT else var_to_str(value).replace("\n", " ")
