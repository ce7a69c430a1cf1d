@tool
extends RefCounted
## Follows GUT or gdUnit4 through its files, in one game after another. A game that ends or hangs
## fails the test that was running, and the next game goes on after that test.

const Codes := preload("../../../generated/codes.gd")
const _Conversation := preload("../../../editor/play/conversation.gd")
const Disk := preload("../../../core/disk.gd")
const Limits := preload("../../../generated/limits.gd")
const _Reply := preload("../../../core/reply.gd")
const _Results := preload("../../../editor/play/results.gd")
const _StackFrame := preload("../../../generated/types/stack_frame.gd")
const _StartTests := preload("../../../generated/probe_calls/start_tests.gd")
const _TestEvent := preload("../../../shared/test_event.gd")
const _TestFile := preload("test_file.gd")
const _TestKind := preload("../../../generated/types/enums.gd")._TestKind
const _TestReport := preload("test_report.gd")
const TestsCalls := preload("../../../editor/generated/tests_calls.gd")
const _Verdict := preload("../../../generated/types/test_verdict.gd")
const Wording := preload("../../../core/wording.gd")
const _Type := _TestEvent._Type

const TITLES: Dictionary[_TestKind, String] = {_TestKind.GUT: "GUT", _TestKind.GDUNIT4: "gdUnit4"}
## Compiling a framework or a file gets at least this long, however short a test's time is.
const LOADING_MSEC := 60_000
const MORE_TIME := " If it needs longer, raise the timeout."

var _kind: _TestKind
var _name: String
## Zero for the default limits.
var _timeout_msec: int
var _report: _TestReport
var _files: Dictionary[String, _TestFile] = {}
var _paths_left := PackedStringArray()
var _verdicts: Array[_Verdict] = []
## A quit() takes effect at the end of its frame, in which GUT may have run many tests. This is the
## failure for such a quit, while those tests run again with a frame each to find the one.
var _unplaced_quit: _TestEvent
var _gives_frame_each := false

var _conversation: _Conversation
var _events_file: FileAccess
var _offset := 0
## The last event that said what the game is at.
var _doing: _TestEvent
var _doing_since_msec := 0
var _is_game_done := false
## The verdicts and ends of files in the game's present frame, in which it may yet quit.
var _unsettled: Array[_TestEvent] = []


## All [param files] are of one framework.
func _init(files: Array[_TestFile], name: String, timeout_msec: int, report: _TestReport) -> void:
	_kind = files[0].kind
	_name = name
	_timeout_msec = timeout_msec
	_report = report
	for file in files:
		_files[file.path] = file
		_paths_left.append(file.path)


func title() -> String:
	return TITLES[_kind]


func is_done() -> bool:
	return _paths_left.is_empty()


## Runs what is left in the game of [param conversation], whose failures go to [param outcome].
func follow(conversation: _Conversation, outcome: _Reply) -> void:
	_conversation = conversation
	_offset = 0
	_is_game_done = false
	var errors := conversation.run.logs.take_errors()
	if errors:
		var text := "As the game started, before any test, it logged: %s (%s:%d)"
		_report.notes.warn(text % [errors[0].message, errors[0].path, errors[0].line])
	_note_doing(_TestEvent.new())
	_events_file = Disk.temporary([], "jsonl")
	if _events_file == null:
		outcome.fail(Codes.WRITE_FAILED, "No file can be made in %s." % OS.get_temp_dir())
		return
	var judged := _verdicts.map(_key_of)
	var asked := _StartTests._Args.new(
		_kind, _paths_left, _name, judged, _gives_frame_each, _events_file.get_path()
	)
	if not outcome.failed and await TestsCalls.start_tests(conversation, asked) != null:
		await conversation.wait(_is_over)
	_read_events()
	_events_file = null
	var was_stopped := outcome.code in [Codes.GAME_NOT_RUNNING, Codes.CANCELLED]
	if not _is_game_done and outcome.code == Codes.GAME_QUIT and _kind == _TestKind.GUT:
		_place_quit(outcome)
	elif not _is_game_done and not was_stopped:
		_blame(outcome)
	_settle()
	if _unplaced_quit != null and is_done():
		_add(_unplaced_quit)


## For the dock, which keeps only the latest, so the failures come last.
func add_to(results: _Results) -> void:
	var failed := _verdicts.filter(func(it: _Verdict) -> bool: return not (it.passed or it.skipped))
	var passed := _verdicts.filter(func(it: _Verdict) -> bool: return it.passed)
	for verdict: _Verdict in (passed + failed).slice(-_Results.KEPT):
		var entry := _Results._Entry.new()
		entry.name = _key_of(verdict)
		entry.has_passed = verdict.passed
		entry.message = verdict.message
		entry.path = verdict.path
		entry.line = verdict.line
		results.add(entry)


func _is_over() -> bool:
	_read_events()
	return _is_game_done or _msec_spent() > _allowed_msec(Limits.TEST_SECONDS)


func _msec_spent() -> int:
	return Time.get_ticks_msec() - _doing_since_msec


func _allowed_msec(default_seconds: int) -> int:
	var msec := _timeout_msec if _timeout_msec > 0 else default_seconds * 1000
	return maxi(msec, LOADING_MSEC) if _doing.type == _Type.LOADING else msec


func _read_events() -> void:
	var events: Array[_TestEvent] = []
	_offset = _TestEvent.read(_events_file.get_path(), _offset, events)
	for event in events:
		if not _is_game_done:
			_take(event)


func _take(event: _TestEvent) -> void:
	match event.type:
		_Type.LOADING, _Type.BEGUN:
			_note_doing(event)
		_Type.PASSED, _Type.FAILED, _Type.SKIPPED:
			_unsettled.append(event)
			var between_tests := _TestEvent.new()
			between_tests.type = _doing.type
			between_tests.path = event.path
			_note_doing(between_tests)
		_Type.FILE_DONE:
			_unsettled.append(event)
			_note_doing(_TestEvent.new())
		_Type.FRAME_PASSED:
			_settle()
		_Type.WARNING:
			_report.notes.warn(event.message)
		_Type.BROKEN:
			_settle()
			_fail_all(event.message)
			_is_game_done = true
		_Type.ALL_DONE:
			_settle()
			_warn_of_idle_files()
			_paths_left.clear()
			_is_game_done = true


func _note_doing(event: _TestEvent) -> void:
	_doing = event
	_doing_since_msec = Time.get_ticks_msec()
	_report.running = (
		("%s %s" % [event.path, event.name]).strip_edges() if event.path else title()
	)
	_conversation.stall_msec = _allowed_msec(Limits.TEST_STALL_SECONDS)
	_conversation.run.stuck_msec = 0
	# A crash is told with an error from the log, which must not be an earlier test's.
	_conversation.run.logs.take_errors()


func _settle() -> void:
	for event in _unsettled:
		if event.type == _Type.FILE_DONE:
			_paths_left.erase(event.path)
		else:
			_add(event)
	_unsettled.clear()


func _add(event: _TestEvent) -> void:
	var file: _TestFile = _files.get(event.path, _TestFile.new(event.path, _kind))
	var verdict := file.verdict(event.name, event.type == _Type.PASSED, event.message, event.line)
	verdict.ms = event.msec
	if event.type == _Type.SKIPPED:
		verdict.skipped = true
	_verdicts.append(verdict)
	_report.add(verdict)


func _place_quit(outcome: _Reply) -> void:
	var ended := _unsettled.filter(func(it: _TestEvent) -> bool: return it.name != "")
	_unplaced_quit = null
	if ended:
		_doing = ended[0]
		_unsettled.clear()
	if _gives_frame_each or ended.is_empty():
		_blame(outcome)
		return
	_gives_frame_each = true
	_unplaced_quit = _TestEvent.new()
	_unplaced_quit.type = _Type.FAILED
	_unplaced_quit.path = _doing.path
	var text := "%s That was in the frame in which %s ended, and did not happen again."
	_unplaced_quit.message = text % [outcome.message, _doing.name]


# The game has ended, halted, or used up its time.
func _blame(outcome: _Reply) -> void:
	# The frame's earlier tests run again, since one of them may have called quit().
	if _kind == _TestKind.GUT and _doing.name:
		_unsettled.clear()
	_settle()
	var run := _conversation.run
	var stack: Array[_StackFrame] = []
	var reason := outcome.message
	if run.halt != null:
		stack = run.halt.stack
	elif outcome.code == Codes.GAME_UNRESPONSIVE:
		stack = _conversation.stuck_at
		reason += MORE_TIME
	elif not outcome.failed:
		reason = "It did not end within %d s." % (_allowed_msec(Limits.TEST_SECONDS) / 1000.0)
		if run.stuck_msec > 0:
			stack = run.pulse_stack
			reason += " It was at %s:%d." % [stack[0].path, stack[0].line]
		reason += MORE_TIME
	if _doing.path.is_empty():
		_fail_all(reason)
		return
	if _doing.name.is_empty():
		reason = "Outside its tests, so any that were still to come did not run: " + reason
		_paths_left.erase(_doing.path)
	var own := stack.find_custom(func(it: _StackFrame) -> bool: return it.path == _doing.path)
	_doing.type = _Type.FAILED
	_doing.message = reason
	_doing.line = 0 if own < 0 else stack[own].line
	_doing.msec = _msec_spent()
	_add(_doing)


func _fail_all(reason: String) -> void:
	var event := _TestEvent.new()
	event.type = _Type.FAILED
	event.message = "%s did not get through its run. %s" % [title(), reason]
	if _paths_left.is_empty():
		_paths_left.append(str(_files.keys().back()))
	for path in _paths_left:
		event.path = path
		_add(event)
	_paths_left.clear()


func _warn_of_idle_files() -> void:
	var paths := PackedStringArray()
	for file: _TestFile in _files.values():
		if file.declarers:
			paths.append(file.path)
	for verdict in _verdicts:
		paths.erase(verdict.path)
	if paths and _name.is_empty():
		var text := "%s ran no test of %s. Its settings may leave them out."
		_report.notes.warn(text % [title(), Wording.listed(paths, 4)])


static func _key_of(verdict: _Verdict) -> String:
	return _TestEvent.key_of(verdict.path, verdict.name)
