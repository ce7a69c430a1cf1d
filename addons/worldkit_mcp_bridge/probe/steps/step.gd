extends RefCounted
## One godot_step, or one step of a playtest: checks it, runs its frames, and reports.

const _Clock := preload("../runtime/clock.gd")
const Codes := preload("../../generated/codes.gd")
const _ConditionCheck := preload("condition_check.gd")
const _ContactSheet := preload("../../shared/pictures/contact_sheet.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const Limits := preload("../../generated/limits.gd")
const _Listener := preload("signal_listener.gd")
const _Observer := preload("observer.gd")
const _PlaytestStep := preload("../../generated/types/playtest_step.gd")
const _PropertyReader := preload("property_reader.gd")
const _Request := preload("../runtime/request.gd")
const _RunStep := preload("../../generated/probe_calls/run_step.gd")
const _SetProperty := preload("../../generated/tools/set_property.gd")
const SignalLog := preload("signal_log.gd")
const _Stage := preload("stage.gd")
const _StepResult := preload("../../generated/types/step_result.gd")
const _StoppedBy := _StepResult._StoppedBy
const _Subject := preload("subject.gd")

## Compiled only for a step that needs them.
const GAME_PROPERTIES := "../runtime/game_properties.gd"
const PROFILER := "../profile/profiler.gd"
const TRACER := "../trace/tracer.gd"
const PICTURE_SIZE := 1024
## For reading a picture from the renderer, and for packing and sending it.
const PICTURE_MSEC := 2000

## Kept, or each step would compile it again.
static var _writer: GDScript

var _stage: _Stage
var _is_test: bool
var _request: _Request
var _first_frame := _Clock.frame()
var _planned_frames: int
var _result := _StepResult.new(0, _first_frame, _StoppedBy.FRAMES)
var _until: _ConditionCheck
var _expectations: Array[_ConditionCheck] = []
var _watches: Array[_PropertyReader] = []
## What the step cannot do without.
var _needed: Array[_Subject] = []
var _signals := SignalLog.new()
var _observers: Array[_Observer] = []
var _sheet: _ContactSheet
var _last_frame_msec := 0
var _slowest_frame_msec := 0


func _init(stage: _Stage, request: _Request, is_test: bool) -> void:
	_stage = stage
	_request = request
	_is_test = is_test


## Leaves the game frozen, unless the step is refused before its first frame.
func run(step: _PlaytestStep) -> _RunStep._Result:
	if step.set_ and _writer == null:
		_writer = _load(GAME_PROPERTIES)
	for change in step.set_:
		var setting := _SetProperty._Args.new(change.node_path, change.property, change.value)
		_writer.call(&"write", setting, _request)
	_prepare(step)
	var has_begun := not _request.failed
	if has_begun:
		_begin_observers(step.step_plan)
		await _run_frames()
	for observer in _observers:
		observer.end()
	for listener: _Listener in _signals.listeners.values():
		listener.close()
	if _request.is_cancelled or not has_begun:
		return null
	var report := null if _request.failed else _report() as _RunStep._Result
	if _request.failed:
		_request.add_details({"frames": _result.frames, "frame": _result.frame})
	return report


func _prepare(step: _PlaytestStep) -> void:
	var plan := step.step_plan
	if not _ConditionCheck.is_blank(plan.until):
		_until = _ConditionCheck.new(plan.until, _signals, _request)
		if _until.is_about_property():
			_until.holds()
			_needed.append(_until)
	for condition in step.expect:
		_expectations.append(_ConditionCheck.new(condition, _signals, _request))
	for watch in plan.watch:
		if watch.has_property:
			_watches.append(_PropertyReader.new(watch.node_path, watch.property, _request))
			_watches[-1].begin_watch()
			if GameNodes.peek(watch.node_path) != null:
				_refuse_if_missing(_watches[-1])
		if watch.has_signal_:
			_signals.listen(watch.node_path, watch.signal_, watch.trace)
		elif not watch.has_property:
			_request.fail(Codes.INVALID_ARGUMENT, "A watch needs a property or a signal.")
	_needed.append_array(_signals.listeners.values())
	for subject in _needed:
		_refuse_if_missing(subject)
	for subject: _Subject in [] + _needed + _watches + ([] if _until == null else [_until]):
		_stage.look_out_for(subject.node_path)
	_stage.look()
	var most_frames := plan.frames if plan.has_frames else Limits.STEP_FRAMES + 1
	var needed := _stage.inputs.begin_step(plan.inputs, most_frames, _request)
	var at_least := 1 if _until == null else Limits.UNTIL_FRAMES
	_planned_frames = plan.frames if plan.has_frames else maxi(needed, at_least)
	if plan.screenshots > 0 and DisplayServer.get_name() == "headless":
		_request.warn(_ContactSheet.NO_GAME_WINDOW)
	elif plan.screenshots > 0:
		_sheet = _ContactSheet.new(mini(plan.screenshots, _planned_frames), PICTURE_SIZE)


# A misspelt name should cost no frames of a game that goes on. A test has a game of its own, so it
# waits for a scene or a node that has yet to come, and fails if that never does.
func _refuse_if_missing(subject: _Subject) -> void:
	var path := subject.node_path
	var may_come := _stage.has_seen(path) or not GameNodes.has_scene()
	if not (_is_test or (may_come and GameNodes.peek(path) == null)):
		subject.require(_request)


func _begin_observers(plan: _Observer._StepPlan) -> void:
	var paths := [PROFILER] if plan.profile else []
	for watch in plan.watch:
		if watch.trace and watch.has_property and not paths.has(TRACER):
			paths.append(TRACER)
	for path: String in paths:
		_observers.append(_load(path).new())
		_observers[-1].begin(plan, _planned_frames, _request)


static func _load(path: String) -> GDScript:
	return load((_Observer as Script).resource_path.get_base_dir().path_join(path))


func _run_frames() -> void:
	if not _request.clock.is_fixed():
		_request.warn("Only a game that godot_play started steps fast and repeatably.")
	_stage.node_arrived.connect(_signals.follow)
	_last_frame_msec = Time.get_ticks_msec()
	await _stage.run(_request, _observe_frame)
	_stage.node_arrived.disconnect(_signals.follow)
	_stage.inputs.end_step(_first_frame + _planned_frames)


# True when the step is over.
func _observe_frame() -> bool:
	for observer in _observers:
		observer.end_frame()
	for listener: _Listener in _signals.listeners.values():
		listener.end_frame()
	var frames := _Clock.frame() - _first_frame
	if frames == 0:
		return false
	_result.frames = frames
	_result.frame = _Clock.frame()
	for watch in _watches:
		watch.sample()
	var has_frames_left := frames < _planned_frames
	if _until != null and _until.holds_after_frame():
		_result.stopped_by = _StoppedBy.UNTIL
	elif has_frames_left and not _has_time_for_frame():
		_result.stopped_by = _StoppedBy.TIME
	var is_over := _request.failed or _result.stopped_by != _StoppedBy.FRAMES or not has_frames_left
	if _sheet != null:
		if is_over or frames * _sheet.capacity >= (_sheet.frames.size() + 1) * _planned_frames:
			_sheet.add_window(GameNodes.window(), _Clock.frame())
	return is_over


# The answer must be sent in time, also if frames are slow and a picture has yet to be drawn.
func _has_time_for_frame() -> bool:
	var now := Time.get_ticks_msec()
	_slowest_frame_msec = maxi(_slowest_frame_msec, now - _last_frame_msec)
	_last_frame_msec = now
	var picture_msec := 0 if _sheet == null else _slowest_frame_msec + PICTURE_MSEC
	return now + _slowest_frame_msec + picture_msec <= _request.deadline_msec


func _report() -> _RunStep._Result:
	var is_cut_short := _result.stopped_by == _StoppedBy.TIME
	for subject in _needed:
		if _is_test and not is_cut_short:
			subject.require(_request)
		elif not subject.was_found:
			_request.warn(subject.why_missing().message)
	var text := "Ran %d frame(s); the game is frozen at frame %d." % [_result.frames, _result.frame]
	if _result.stopped_by == _StoppedBy.UNTIL:
		text += " The condition holds."
	elif _until != null:
		_result.unmet = _until.why_not()
		text += " Not met: " + _result.unmet
	_request.say(text)
	var failures := _judge()
	for watch in _watches:
		_result.watched.append(watch.end_watch())
	_signals.report(_result, _request)
	for observer in _observers:
		observer.report(_result)
	if _sheet != null:
		_sheet.attach_to(_request)
		_result.picture_frames = _sheet.frames
	if _result.frames > _planned_frames:
		_request.warn("The game raised its physics rate, so steps are no longer exact.")
	if is_cut_short:
		_request.warn("Time ran out after %d of %d frames." % [_result.frames, _planned_frames])
	return _RunStep._Result.new(_result, failures)


# Why each unmet expectation is not met.
func _judge() -> PackedStringArray:
	var failures := PackedStringArray()
	for expectation in _expectations:
		if expectation.holds():
			_warn_if_never_there(expectation)
			continue
		if expectation.is_about_property() and GameNodes.peek(expectation.node_path) != null:
			expectation.require(_request)
		if not _request.failed:
			failures.append(expectation.why_not())
	if _result.stopped_by == _StoppedBy.UNTIL:
		_warn_if_never_there(_until)
	return failures


func _warn_if_never_there(condition: _ConditionCheck) -> void:
	var path := condition.unwanted_path()
	if _is_test and path and not _stage.has_seen(path):
		var text := "%s is absent, but was never there in this test, so check its path. %s"
		_request.warn(text % [path, condition.why_missing().message])
