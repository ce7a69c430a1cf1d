extends "res://unit/test_case.gd"

const Journal := preload("res://addons/worldkit_mcp_bridge/core/journal.gd")

var _journal := Journal.new()
var _steps := []


func test_steps_apply_at_once_and_are_undone_in_reverse():
	_apply("a")
	_apply("b")
	_journal.undo()
	_journal.redo()
	expect_equal(_steps, ["do a", "do b", "undo b", "undo a", "do a", "do b"])


func test_a_rollback_frees_new_nodes_then_cleans_up_and_leaves_nothing():
	var node := Node.new()
	_journal.created.append(node)
	_journal.cleanups.append(func(): _steps.append("clean up"))
	_apply("a")
	_journal.roll_back()
	_journal.redo()
	expect_equal(_steps, ["do a", "undo a", "clean up"])
	expect_false(is_instance_valid(node))
	expect_true(_journal.is_empty())


func _apply(step: String) -> void:
	_journal.apply(func(): _steps.append("do " + step), func(): _steps.append("undo " + step))
