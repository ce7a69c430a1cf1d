extends "res://unit/test_case.gd"

const Reply := preload("res://addons/worldkit_mcp_bridge/core/reply.gd")


func test_the_first_failure_stands():
	var reply := Reply.new()
	reply.fail("FIRST", "One.", {"at": 1})
	reply.fail("SECOND", "Two.")
	expect_fields(reply, {"failed": true, "code": "FIRST", "message": "One.", "data": {"at": 1}})


func test_a_long_message_is_cut_in_the_middle():
	var reply := Reply.new()
	reply.fail("LONG", "Cause. %s Advice." % "x".repeat(Reply.MAX_TEXT))
	expect_equal(reply.message.length(), Reply.MAX_TEXT)
	expect_equal(reply.message.replace("x", ""), "Cause. … Advice.")


func test_warnings_are_distinct_and_too_many_are_counted():
	var reply := Reply.new()
	for index in 100:
		reply.warn("Same.")
		reply.warn("Number %d." % index)
		reply.warn("Number %d." % (index / 2))
	expect_equal(reply.warnings.size(), Reply.MAX_WARNINGS + 1 + Reply.LAST_WARNINGS)
	expect_equal(reply.warnings[Reply.MAX_WARNINGS], "81 more warning(s) are left out here.")
	expect_equal(reply.warnings.back(), "Number 99.")
	expect_equal(reply.warnings.slice(0, 3), ["Same.", "Number 0.", "Number 1."])
