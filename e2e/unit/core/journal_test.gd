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


func test_an_obstacle_holds_a_project_edit_back_and_its_redo_has_nothing_to_do():
	_apply("follow")
	_apply("file")
	_journal.guard(func(outlook): outlook.obstacles.append("Taken."))
	_steps.clear()
	_journal.undo()
	expect_equal([_journal.stopped_by, _journal.is_due(true)], ["Taken.", false])
	_journal.redo()
	expect_equal(_steps, [])


func test_an_obstacle_holds_back_only_the_guarded_steps_of_a_scene_edit():
	_journal.scene = Node.new()
	_apply("node")
	_apply("file")
	_journal.guard(func(outlook): outlook.changed.append("res://a.gd"))
	_steps.clear()
	_journal.undo()
	_journal.redo()
	_journal.scene.free()
	expect_equal(_steps, ["undo node", "do node"])


func test_a_guarded_step_that_fails_takes_back_those_before_it():
	_apply("a")
	_journal.record(func(): pass, func(): return "Full.")
	_journal.guard(func(_outlook): pass)
	_apply("b")
	_steps.clear()
	_journal.undo()
	expect_equal([_journal.stopped_by, _steps], ["Full.", ["undo b", "do b"]])
	expect_true(_journal.is_due(false))
