@tool
extends RefCounted
## Runs the steps of one batch. Each has its own outcome, and shares the batch's journal.

const Codes := preload("../../generated/codes.gd")
const _Guards := preload("guards.gd")
const _Job := preload("job.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Router := preload("router.gd")

var _guards: _Guards
var _router: _Router


func _init(guards: _Guards, router: _Router) -> void:
	_guards = guards
	_router = router


func run(tool: String, arguments: Dictionary, batch: _Job) -> _Job:
	var step := _Job.new(null)
	step.client = batch.client
	step.editor = batch.editor
	step.root = batch.root
	step.journal = batch.journal
	step.scratch = batch.scratch
	arguments.get_or_add(Protocol.TOKEN_ARGUMENT, batch.expected_token())
	if not step.take_call(tool, arguments):
		return step
	if not step.policy.is_batchable or step.targets_game:
		step.fail(Codes.INVALID_ARGUMENT, "Only edits of the edited scene can be steps.")
	elif _guards.admit_step(step, batch):
		var changes_before := step.journal.size()
		var named_before := step.scratch.named_nodes.size()
		_router.handler_of(step).call(step.args, step)
		step.note_changed_node(changes_before, named_before)
	if step.code.is_empty():
		step.fail(Codes.INTERNAL_ERROR, "The step gave no answer; please report it.")
	return step
