@tool
extends RefCounted
## Takes one job through its guards, its handler and its undo transaction.

signal finished(job: _Job)

const Codes := preload("../../generated/codes.gd")
const _Effect := preload("../../generated/types/enums.gd")._Effect
const _Enums := preload("../../generated/types/enums.gd")
const FaultWatch := preload("fault_watch.gd")
const _Guards := preload("guards.gd")
const _Job := preload("job.gd")
const _Journal := preload("../../core/journal.gd")
const LogRelay := preload("../../core/log_relay.gd")
const Protocol := preload("../../generated/protocol.gd")
const Response := preload("response.gd")
const _Router := preload("router.gd")
const Scratch := preload("../../editor/state/scratch.gd")
const _Services := preload("../../editor/services.gd")
const _StepRunner := preload("step_runner.gd")
const WriteGuard := preload("../../editor/lasting/write_guard.gd")

const SNIPPET_GAP := "A snippet goes past the journal, so nobody knows what it changed."

var _services: _Services
var _guards: _Guards
var _router: _Router
var _steps: _StepRunner
var _faults := FaultWatch.new()


func _init(services: _Services, guards: _Guards) -> void:
	_services = services
	_guards = guards
	_router = _Router.new(services)
	_steps = _StepRunner.new(services.activity, guards, _router)
	LogRelay.add(_faults)


func close() -> void:
	LogRelay.remove(_faults)


func run(job: _Job) -> void:
	job.root = EditorInterface.get_edited_scene_root()
	job.journal = _Journal.new()
	job.scratch = Scratch.new()
	job.run_steps = _steps.run.bind(job)
	job.run_call = _steps.run_call.bind(job)
	job.follow_tab = _follow_tab.bind(job)
	job.settle = _settle.bind(job)
	if not job.can_roll_back():
		job.timeout_advice = ""
	if job.effect != _Effect.READ:
		_services.recorder.follow_other_editor()
	job.earlier_action_id = _services.recorder.last_id_of(job.client)
	_faults.begin(job)
	_services.files.expire(job.follows_disk)
	if job.effect != _Effect.READ:
		_services.history.look_for_losses()
		_services.history.dropped.connect(job.warn)
	if job.is_edit():
		_begin_edit(job)
	if job.follows_disk:
		_services.intake.news.tell_of_changes(job.client, job)
	if _guards.admit(job):
		if job.is_edit():
			_services.buses.prepare_edit(job)
		await _router.answer(job)
		if job.is_edit() and job.policy.access == _Enums._Access.FULL:
			_services.recorder.add_unknown("Ran a snippet", job.client, SNIPPET_GAP)
		if job.is_edit() and not job.failed:
			_services.buses.follow_file(job)
		if job.journal.size() > 0:
			job.note_changed_node(0)
	_conclude(job, job.code.is_empty())
	finish(job)


## Answers exactly once, also for a job that never ran or is still awaiting something.
func finish(job: _Job) -> void:
	job.run_steps = Callable()
	job.run_call = Callable()
	job.follow_tab = Callable()
	job.settle = Callable()
	_faults.end(job)
	var journal := job.journal
	var has_run := journal != null
	if has_run and not journal.is_empty():
		var scene := _commit_or_roll_back(job)
		if scene != null:
			_services.unsaved.tell(scene, job.client, job)
	if job.is_finished:
		return
	if has_run and job.effect != _Effect.READ:
		_services.history.look_for_losses()
		_services.history.dropped.disconnect(job.warn)
	if has_run:
		_services.kept_values.tell(job)
	if has_run and job.follows_disk:
		_services.intake.news.tell_of_troubles(job.client, job)
	# These two codes promise that nothing changed.
	if has_run and job.code in [Codes.TIMEOUT, Codes.CANCELLED] and not job.can_roll_back():
		job.code = Codes.OUTCOME_UNKNOWN
		job.message += " What the call did until then stays. Read the state before you go on."
	var last_id := _services.recorder.last_id_of(job.client)
	if has_run and job.effect != _Effect.READ and last_id != job.earlier_action_id:
		job.action_id = last_id
	job.is_finished = true
	Response.send(job, _services.context())
	if has_run and job.is_edit():
		_services.changes.end_edit(not journal.was_rolled_back)
	_services.recorder.flush(true)
	finished.emit(job)


func _begin_edit(job: _Job) -> void:
	_services.changes.begin_edit(job.client)
	job.journal.notes.has_values = true
	job.journal.notes.root = job.root
	if job.root != null:
		var files := _services.scenes.shared_files
		job.write_guard = WriteGuard.new(job.root, job.journal, _services.drivers, files)
		_services.unsaved.prepare_edit(job.root)


func _follow_tab(job: _Job) -> void:
	_services.changes.end_edit(false)
	job.root = EditorInterface.get_edited_scene_root()
	job.args[Protocol.TOKEN_ARGUMENT] = _services.scene_token()
	_begin_edit(job)


func _settle(job: _Job) -> void:
	var journal := job.journal
	_conclude(job, false)
	if not journal.is_empty():
		_commit_or_roll_back(job)
	_services.changes.end_edit(not journal.was_rolled_back)
	_faults.begin(job)


# Runs what was left for after the last edit, and fails a job in which the addon's code erred.
func _conclude(job: _Job, lacks_reply: bool) -> void:
	for closing_step in job.scratch.closing_steps:
		if not job.failed and not job.journal.is_empty():
			closing_step.call(job)
	job.scratch.closing_steps.clear()
	job.scratch.helpers.clear()
	var fault := _faults.end(job)
	if fault or lacks_reply:
		_services.checker.forget_results()
		job.failed = false
		var text := "A fault in the addon; please report it: %s." % (fault if fault else "no reply")
		if not job.journal.is_empty():
			text += " The call's edits were rolled back."
		elif job.effect != _Effect.READ:
			text += " Read the state before you go on."
		job.fail(Codes.INTERNAL_ERROR, text)


# Returns the scene whose history got the journal, if one did.
func _commit_or_roll_back(job: _Job) -> Node:
	var journal := job.journal
	job.journal = _Journal.new()
	Response.check_size(job)
	if job.failed:
		if not journal.roll_back(job):
			job.message += " Not all was reverted; see the warnings."
		return null
	var scene := job.root if job.effect == _Effect.SCENE_EDIT else journal.scene
	_services.history.commit(journal, job.message, job.client, scene)
	return scene
