@tool
extends RefCounted
## The part of godot_play and godot_stop that turns the person's play into a playtest.

const Activity := preload("../../editor/state/activity.gd")
const Codes := preload("../../generated/codes.gd")
const _Ending := preload("../../generated/types/enums.gd")._Ending
const _GameSetup := preload("../../generated/types/game_setup.gd")
const _History := preload("../../editor/undo/history.gd")
const JsonText := preload("../../core/json_text.gd")
const _Launcher := preload("launcher.gd")
const Limits := preload("../../generated/limits.gd")
const PlaytestFile := preload("playtest_file.gd")
const _PlaytestPlan := preload("../../generated/types/playtest_plan.gd")
const _Request := preload("../request.gd")
const _Run := preload("../../editor/play/run.gd")
const _Stop := preload("../../generated/tools/stop.gd")
const Wire := preload("../../shared/wire.gd")

## For the game to say which frame it is at.
const LAST_REPORT_MSEC := 500
const REPLY_BYTES := 20_000

var _run: _Run
var _save_path: String
var _request: _Request


static func check_window(is_headless: bool, request: _Request) -> bool:
	if is_headless or Activity.is_launched() or DisplayServer.get_name() == "headless":
		var text := "Nobody can play a headless or unseen game. Record in an editor with a window."
		request.fail(Codes.UNSUPPORTED, text)
	return not request.failed


static func begin(launcher: _Launcher, setup: _GameSetup, request: _Request) -> void:
	var run := launcher.conversation.run
	if run.no_probe_reason:
		request.warn("Nothing is recorded. " + run.no_probe_reason)
		return
	run.recording.plan = _PlaytestPlan.new(setup)
	run.recording.plan.scene_path = launcher.scene_path
	run.recording.plan.seed = launcher.options.random_seed
	if launcher.user_data != _Launcher._UserData.COPY:
		run.recording.gaps["It does not hold user_data. A replay gets a copy of user://."] = true


## [param run] may be null, or not recorded.
func _init(run: _Run, save_path: String, request: _Request) -> void:
	_run = run if run != null and run.recording != null and run.recording.plan != null else null
	_save_path = save_path
	_request = request


## Call before the game is stopped. A wrong path then costs the person no play.
func prepare() -> bool:
	if _run == null:
		if _save_path:
			_request.warn("Nothing was saved, since no game was started with record.")
		return true
	if _save_path:
		_save_path = PlaytestFile.check_place(_save_path, false, _request)
	var asked_msec := Time.get_ticks_msec()
	var has_told := func() -> bool:
		var is_late := Time.get_ticks_msec() > asked_msec + LAST_REPORT_MSEC
		return _run.is_over or _run.pulse_msec > asked_msec or is_late
	_run.tell_probe(Wire.PING)
	return not _request.failed and await _request.wait_until(has_told, "the recording")


func hand_over(result: _Stop._Result, history: _History) -> void:
	if _run == null or _request.failed:
		return
	var recording := _run.recording
	var plan := recording.to_playtest(_run.ending == _Ending.CRASHED)
	var extent := [recording.input_count(), recording.frames, plan.scene_path]
	var text := " Recorded %d input(s) in %d frames of %s." % extent
	text += " The playtest has only the input, and has not been run. Add what to expect."
	var file := PlaytestFile.to_json_text(plan)
	if file.length() > Limits.REQUEST_BYTES:
		_request.warn("It is too long for a playtest. Record a shorter play.")
	elif _save_path and PlaytestFile.write(_save_path, file, history, _request):
		result.saved = [_save_path]
		result.playtest = {"path": _save_path}
	elif JsonText.byte_size(plan.to_json()) > REPLY_BYTES:
		_request.warn("It is too long for a reply. Call godot_stop again, with save_path.")
	else:
		result.playtest = plan.to_json()
	for gap in recording.gaps:
		_request.warn(gap)
	_request.say(_request.message + text)
