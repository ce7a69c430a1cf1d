extends RefCounted
## One godot_step, or one step of a playtest: checks it, runs its frames, and reports.

const _Clock := preload("../runtime/clock.gd")
const Codes := preload("../../generated/codes.gd")
const _ConditionCheck := preload("condition_check.gd")
const _ContactSheet := preload("../../shared/pictures/contact_sheet.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const _InputTrack := preload("../input/input_track.gd")
const Limits := preload("../../generated/limits.gd")
const _PlaytestStep := preload("../../generated/types/playtest_step.gd")
const Profiler := preload("profiler.gd")
const _PropertyReader := preload("property_reader.gd")
const _Request := preload("../runtime/request.gd")
const _RunStep := preload("../../generated/probe_calls/run_step.gd")
const SignalLog := preload("signal_log.gd")
const _StepResult := preload("../../generated/types/step_result.gd")
const _StoppedBy := _StepResult._StoppedBy

const PICTURE_SIZE := 1024

var _inputs: _InputTrack
var _request: _Request
var _first_frame := _Clock.frame()
var _planned_frames: int
var _result := _StepResult.new(0, _first_frame, _StoppedBy.FRAMES)
var _until: _ConditionCheck
var _expectations: Array[_ConditionCheck] = []
var _watches: Array[_PropertyReader] = []
var _signals := SignalLog.new()
var _profiler := Profiler.new()
var _sheet: _ContactSheet


func _init(inputs: _InputTrack, request: _Request) -> void:
	_inputs = inputs
	_request = request


## Leaves the game frozen, unless the step is refused before its first frame.
func run(step: _PlaytestStep) -> _RunStep._Result:
	_prepare(step)
	if _request.failed:
		_signals.close()
		return null
	var clock := _request.clock
	if not clock.is_fixed():
		_request.warn("Only a game that godot_play started steps fast and repeatably.")
	clock.is_frozen = true
	clock.is_stepping = true
	while await _request.next_frame():
		if _observe_frame():
			break
	clock.is_stepping = false
	_inputs.end_step(_first_frame + _planned_frames)
	_signals.close()
	if _request.is_cancelled:
		return null
	var report := null if _request.failed else _report(step.step_plan.profile) as _RunStep._Result
	if _request.failed:
		_request.add_details({"frames": _result.frames, "frame": _result.frame})
	return report


func _prepare(step: _PlaytestStep) -> void:
	var plan := step.step_plan
	if not _ConditionCheck.is_blank(plan.until):
		_until = _ConditionCheck.new(plan.until, _signals, _request)
		_until.check_now()
	for condition in step.expect:
		_expectations.append(_ConditionCheck.new(condition, _signals, _request))
	for watch in plan.watch:
		if watch.has_property:
			_watches.append(_PropertyReader.new(watch.node_path, watch.property, _request))
			_watches[-1].begin_watch()
		if watch.has_signal_:
			_signals.listen(watch.node_path, watch.signal_, _request)
		elif not watch.has_property:
			_request.fail(Codes.INVALID_ARGUMENT, "A watch needs a property or a signal.")
	var most_frames := plan.frames if plan.has_frames else Limits.STEP_FRAMES + 1
	var needed := _inputs.begin_step(plan.inputs, most_frames, _request)
	var at_least := 1 if _until == null else Limits.UNTIL_FRAMES
	_planned_frames = plan.frames if plan.has_frames else maxi(needed, at_least)
	if plan.screenshots > 0 and DisplayServer.get_name() == "headless":
		_request.warn(_ContactSheet.NO_GAME_WINDOW)
	elif plan.screenshots > 0:
		_sheet = _ContactSheet.new(mini(plan.screenshots, _planned_frames), PICTURE_SIZE)


# True when the step is over.
func _observe_frame() -> bool:
	_inputs.check_delivery()
	var frames := _Clock.frame() - _first_frame
	if frames == 0:
		return false
	_result.frames = frames
	_result.frame = _Clock.frame()
	_profiler.sample(_request.clock.last_frame_seconds)
	for watch in _watches:
		watch.sample()
	var has_frames_left := frames < _planned_frames
	if _until != null and _until.holds():
		_result.stopped_by = _StoppedBy.UNTIL
	elif has_frames_left and Time.get_ticks_msec() > _request.deadline_msec:
		_result.stopped_by = _StoppedBy.TIME
	var is_over := _request.failed or _result.stopped_by != _StoppedBy.FRAMES or not has_frames_left
	if _sheet != null:
		if is_over or frames * _sheet.capacity >= (_sheet.frames.size() + 1) * _planned_frames:
			_sheet.add_window(GameNodes.window(), _Clock.frame())
	return is_over


func _report(wants_profile: bool) -> _RunStep._Result:
	var text := "Ran %d frame(s); the game is frozen at frame %d." % [_result.frames, _result.frame]
	if _result.stopped_by == _StoppedBy.UNTIL:
		text += " The condition holds."
	elif _until != null:
		_result.unmet = _until.why_not()
		text += " Not met: " + _result.unmet
	_request.say(text)
	var failures := PackedStringArray()
	for expectation in _expectations:
		if not expectation.holds() and not _request.failed:
			failures.append(expectation.why_not())
	for watch in _watches:
		_result.watched.append(watch.end_watch())
	_signals.report(_result, _request)
	if wants_profile:
		_result.profile = _profiler.report()
	if _sheet != null:
		_sheet.attach_to(_request)
		_result.picture_frames = _sheet.frames
	if _result.frames > _planned_frames:
		_request.warn("The game raised its physics rate, so steps are no longer exact.")
	if _result.stopped_by == _StoppedBy.TIME:
		_request.warn("Time ran out after %d of %d frames." % [_result.frames, _planned_frames])
	return _RunStep._Result.new(_result, failures)
