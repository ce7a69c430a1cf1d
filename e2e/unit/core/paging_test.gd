extends "res://unit/test_case.gd"

const Cursors := preload("res://addons/worldkit_mcp_bridge/core/cursors.gd")
const Limits := preload("res://addons/worldkit_mcp_bridge/generated/limits.gd")
const Page := preload("res://addons/worldkit_mcp_bridge/core/page.gd")
const Reply := preload("res://addons/worldkit_mcp_bridge/core/reply.gd")


func test_a_page_ends_at_its_count():
	var page := Page.new(2, 1000)
	expect_equal(["a", "b", "c"].map(page.add), [true, true, false])
	expect_equal(page.items, ["a", "b"])


func test_a_page_ends_at_its_bytes_but_always_holds_one_item():
	var page := Page.new(9, 12)
	expect_equal(["名", "名", "名"].map(page.add), [true, true, false])
	page = Page.new(9, 12)
	expect_equal(["x".repeat(99), ""].map(page.add), [true, false])


func test_a_cursor_can_be_used_twice():
	var cursors := Cursors.new()
	var cursor := cursors.issue("tree", {"at": 5})
	for use in 2:
		expect_equal(cursors.resume(cursor, "tree", Reply.new()), {"at": 5})


func test_a_cursor_is_stale_for_another_scope_or_session_and_when_old():
	var cursors := Cursors.new()
	var other_session := Cursors.new()
	other_session.issue("tree", {})
	var cursor := cursors.issue("tree", {})
	expect_equal(_code(cursors, cursor, "files"), "STALE_CURSOR")
	expect_equal(_code(other_session, cursor, "tree"), "STALE_CURSOR")
	for newer in Limits.OPEN_CURSORS - 1:
		cursors.issue("tree", {})
	expect_equal(_code(cursors, cursor, "tree"), "")
	cursors.issue("tree", {})
	expect_equal(_code(cursors, cursor, "tree"), "STALE_CURSOR")


func _code(cursors: Cursors, cursor: String, scope: String) -> String:
	var reply := Reply.new()
	cursors.resume(cursor, scope, reply)
	return reply.code
