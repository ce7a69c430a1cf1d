@tool
extends RefCounted
## Takes one request through its guards, its handler and its undo transaction.

signal finished(request: _Request)

const Catalog := preload("../../core/catalog.gd")
const Codes := preload("../../generated/codes.gd")
const FaultWatch := preload("fault_watch.gd")
const GameTarget := preload("game_target.gd")
const Guards := preload("guards.gd")
const Handlers := preload("../../generated/handlers.gd")
const _History := preload("../../editor/undo/history.gd")
const _Journal := preload("../../core/journal.gd")
const LogRelay := preload("../../core/log_relay.gd")
const _Request := preload("../../tools/request.gd")
const Response := preload("response.gd")
const Scratch := preload("../../tools/scratch.gd")

var _handlers := Handlers.table()
var _faults := FaultWatch.new()


func _init() -> void:
	LogRelay.add(_faults)


func close() -> void:
	LogRelay.remove(_faults)


func run(request: _Request) -> void:
	request.root = EditorInterface.get_edited_scene_root()
	request.journal = _Journal.new()
	request.scratch = Scratch.new()
	request.run_step = _run_step.bind(request)
	var faults_before := _faults.count
	if request.is_edit():
		request.editor.changes.begin_edit(request.link)
	if Guards.admit(request):
		if request.targets_game():
			await GameTarget.answer(request)
		else:
			await _handlers[request.tool].call(request)
			_touch_subject(request, 0, 0)
	for closing_step in request.scratch.closing_steps:
		if not request.failed and not request.journal.is_empty():
			closing_step.call(request)
	if _faults.count != faults_before or request.code.is_empty():
		request.failed = false
		var cause := _faults.last if _faults.count != faults_before else "no answer"
		var text := "A fault in the addon, and its edits were rolled back; please report it: %s."
		request.fail(Codes.INTERNAL_ERROR, text % cause)
	finish(request)


## Answers exactly once, also for a request that never ran or is still awaiting something.
func finish(request: _Request) -> void:
	request.run_step = Callable()
	var journal := request.journal
	if journal != null and not journal.is_empty():
		_settle_journal(request)
	if not request.is_finished:
		if journal != null and request.is_edit():
			request.editor.changes.end_edit(not journal.was_rolled_back)
		if journal != null:
			_admit_doubt(request)
		request.is_finished = true
		Response.send(request)
		finished.emit(request)


# These two codes promise that nothing changed, but no journal takes back a tab or the game.
func _admit_doubt(request: _Request) -> void:
	if request.code in [Codes.TIMEOUT, Codes.CANCELLED] and request.effect() in ["select", "game"]:
		request.code = Codes.OUTCOME_UNKNOWN
		request.message = request.message.trim_suffix(" Try again.")
		request.message += " What the call did until then stays. Read the state before you go on."


func _settle_journal(request: _Request) -> void:
	var journal := request.journal
	request.journal = _Journal.new()
	Response.check_size(request)
	if request.failed:
		journal.roll_back()
		return
	var scene := request.root if request.effect() == "scene_edit" else journal.scene
	request.editor.history.commit(journal, request.message, request.link, scene)
	if scene != null:
		request.warn(_History.UNSAVED)


func _run_step(tool: String, arguments: Dictionary, batch: _Request) -> _Request:
	var step := _Request.new()
	step.tool = tool
	step.link = batch.link
	step.editor = batch.editor
	step.root = batch.root
	step.journal = batch.journal
	step.scratch = batch.scratch
	arguments.get_or_add("expected_scene_token", batch.args.expected_scene_token)
	step.args = Catalog.check_call(tool, arguments, step)
	if step.failed:
		return step
	step.policy = Catalog.policies[tool]
	if not step.policy.batchable or step.targets_game():
		step.fail(Codes.INVALID_ARGUMENT, "Only edits of the edited scene can be steps.")
	elif Guards.admit_step(step, batch):
		var steps_before := step.journal.size()
		var named_before := step.scratch.named_nodes.size()
		_handlers[tool].call(step)
		_touch_subject(step, steps_before, named_before)
	if step.code.is_empty():
		step.fail(Codes.INTERNAL_ERROR, "The step gave no answer; please report it.")
	return step


# So that the change feed hears of every tool's edit, without the handler's help.
func _touch_subject(request: _Request, steps_before: int, named_before: int) -> void:
	var named := request.scratch.named_nodes
	if request.journal.size() > steps_before and named.size() > named_before:
		if request.args.has("node_path") and is_instance_valid(named[named_before]):
			request.journal.touch(named[named_before])
