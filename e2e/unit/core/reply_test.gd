extends "res://unit/test_case.gd"

const Reply := preload("res://addons/worldkit_mcp_bridge/core/reply.gd")


func test_the_first_failure_stands():
	var reply := Reply.new()
	reply.fail("FIRST", "One.", {"at": 1})
	reply.fail("SECOND", "Two.")
	expect_fields(reply, {"failed": true, "code": "FIRST", "message": "One.", "data": {"at": 1}})


func test_a_long_message_is_cut():
	var reply := Reply.new()
	reply.fail("LONG", "x".repeat(Reply.MAX_TEXT + 1))
	expect_equal(reply.message, "x".repeat(Reply.MAX_TEXT) + "…")


func test_warnings_are_few_and_distinct():
	var reply := Reply.new()
	for index in 100:
		reply.warn("Same.")
		reply.warn("Number %d." % index)
	expect_equal(reply.warnings.size(), Reply.MAX_WARNINGS)
	expect_equal(reply.warnings.slice(0, 3), ["Same.", "Number 0.", "Number 1."])
