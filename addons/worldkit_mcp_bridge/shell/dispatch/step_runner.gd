@tool
extends RefCounted
## Runs the steps of a batch, a table at a time. Each step is validated and guarded as a call of
## its own would be, and shares the batch's journal.

const _Activity := preload("../../editor/state/activity.gd")
const Catalog := preload("../../core/catalog.gd")
const Codes := preload("../../generated/codes.gd")
const _Guards := preload("guards.gd")
const _Job := preload("job.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Router := preload("router.gd")
const Validator := preload("../../core/validator.gd")

var _activity: _Activity
var _guards: _Guards
var _router: _Router


func _init(activity: _Activity, guards: _Guards, router: _Router) -> void:
	_activity = activity
	_guards = guards
	_router = router


## [param table] is a row of argument names, then a row of values for each step. [param on_done] is
## given each step that succeeded, and whether it changed anything. Returns the first step that
## failed, or null.
func run(tool: String, table: Array, on_done: Callable, batch: _Job) -> _Job:
	# One job serves all steps, and a row is checked only where it differs from the one before.
	var step: _Job = batch.scratch.helper(_Job, [null])
	_share(batch, step)
	var names: Array = table[0]
	if not _take_row(step, tool, names, table[1], batch):
		return step
	var handler := _router.handler_of(step)
	var shapes: Dictionary = Catalog.shape_of(tool).fields
	for index in range(1, table.size()):
		var row: Array = table[index]
		if index > 1 and not _take_changes(step, names, shapes, row, table[index - 1]):
			step.reset()
			if not _take_row(step, tool, names, row, batch):
				return step
		var changes_before := step.journal.size()
		var named_before := step.scratch.named_nodes.size()
		handler.call(step.args, step)
		if step.code.is_empty():
			step.fail(Codes.INTERNAL_ERROR, "The step gave no answer; please report it.")
		if step.failed:
			return step
		var is_edit := step.journal.size() > changes_before
		if is_edit:
			step.note_changed_node(named_before)
		on_done.call(step, is_edit)
		step.reset()
	return null


## Runs any edit as a part of [param outer], which has been admitted.
func run_call(tool: String, arguments: Dictionary, outer: _Job) -> _Job:
	var step := _Job.new(_activity)
	_share(outer, step)
	step.deadline_msec = outer.deadline_msec
	if step.take_call(tool, arguments):
		await _router.handler_of(step).call(step.args, step)
	if step.code.is_empty():
		step.fail(Codes.INTERNAL_ERROR, "The step gave no answer; please report it.")
	return step


static func _share(batch: _Job, step: _Job) -> void:
	step.client = batch.client
	step.root = batch.root
	step.journal = batch.journal
	step.scratch = batch.scratch
	step.write_guard = batch.write_guard


func _take_row(step: _Job, tool: String, names: Array, row: Variant, batch: _Job) -> bool:
	var arguments := {Protocol.TOKEN_ARGUMENT: batch.expected_token()}
	for column in names.size():
		arguments[str(names[column])] = row[column]
	if step.take_call(tool, arguments) and (not step.policy.is_batchable or step.targets_game):
		step.fail(Codes.INVALID_ARGUMENT, "Only edits of the edited scene can be steps.")
	return not step.failed and _guards.admit_step(step, batch)


# False if the row has to be taken as a whole: for the guards, or to be refused as a call would be.
func _take_changes(
	step: _Job, names: Array, shapes: Dictionary, row: Array, last_row: Variant
) -> bool:
	for column in row.size():
		var given: Variant = row[column]
		if not is_same(given, last_row[column]):
			var name: String = names[column]
			if name == Protocol.TOKEN_ARGUMENT or name == Protocol.TARGET_ARGUMENT:
				return false
			var shape: Dictionary = shapes[name]
			step.args[name] = Validator.check(shape, given, step, name)
	return not step.failed
