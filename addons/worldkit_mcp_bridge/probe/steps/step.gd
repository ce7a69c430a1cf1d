extends RefCounted
## One godot_step, or one step of a playtest, from its checks to its report.

const _Clock := preload("../runtime/clock.gd")
const Codes := preload("../../generated/codes.gd")
const _Condition := preload("condition.gd")
const _ContactSheet := preload("../../shared/pictures/contact_sheet.gd")
const _InputTrack := preload("../input/input_track.gd")
const Limits := preload("../../generated/limits.gd")
const Profile := preload("profile.gd")
const PropertyChange := preload("../runtime/property_change.gd")
const _Reply := preload("../../core/reply.gd")
const _SignalLog := preload("signal_log.gd")
const _Watch := preload("watch.gd")
const WindowPicture := preload("../runtime/window_picture.gd")

const PICTURE_SIZE := 1024

var reply := _Reply.new()

var _args: Dictionary
var _inputs: _InputTrack
var _first_frame := _Clock.frame()
var _frames: int
var _deadline_msec: int
var _stopped_by := "frames"
var _until: _Condition
var _expectations: Array[_Condition] = []
var _watches: Array[_Watch] = []
var _signals := _SignalLog.new()
var _profile := Profile.new()
var _sheet: _ContactSheet


func _init(args: Dictionary, inputs: _InputTrack) -> void:
	_args = args
	_inputs = inputs


## False if the step is refused; no frame has run then.
func start(deadline_msec: int) -> bool:
	_deadline_msec = deadline_msec
	for change: Dictionary in _args.get("set", []):
		PropertyChange.apply(change, reply)
	_set_conditions()
	_set_watches()
	var specs: Array = _args.get("inputs", [])
	var needed := _InputTrack.frames_needed(specs)
	_frames = _args.get("frames", needed if _until == null else maxi(needed, Limits.UNTIL_FRAMES))
	if not reply.failed:
		_inputs.plan(specs, _frames, reply)
	var shots: int = _args.get("screenshots", 0)
	if shots > 0 and not WindowPicture.is_possible():
		reply.warn(WindowPicture.HEADLESS)
	elif shots > 0:
		_sheet = _ContactSheet.new(mini(shots, _frames), PICTURE_SIZE)
	if reply.failed:
		_signals.close()
	return not reply.failed


## Call after each drawn frame. True when the step is over.
func advance(seconds: Vector3) -> bool:
	_inputs.check_delivery(reply)
	if _frames_run() == 0:
		return false
	_profile.sample(seconds)
	for watch in _watches:
		watch.sample(reply)
	if _until != null and _until.holds(reply):
		_stopped_by = "until"
	elif _frames_run() < _frames and Time.get_ticks_msec() > _deadline_msec:
		_stopped_by = "time"
	var is_over := reply.failed or _stopped_by != "frames" or _frames_run() >= _frames
	if _sheet != null:
		if is_over or _frames_run() * _sheet.capacity >= (_sheet.frames.size() + 1) * _frames:
			_sheet.add(WindowPicture.take(), _Clock.frame())
	return is_over


func close() -> void:
	_inputs.end_step(_first_frame + _frames)
	_signals.close()


## Closes the step, and fills in its reply.
func finish() -> void:
	close()
	var data := {"frames": _frames_run(), "frame": _Clock.frame(), "stopped_by": _stopped_by}
	if not reply.failed:
		_report_findings(data)
	if reply.failed:
		reply.data = {"frames": data.frames, "frame": data.frame}
		return
	if _frames_run() > _frames:
		reply.warn("The game raised its physics rate, so steps are no longer exact.")
	var text := "Ran %d frame(s); the game is frozen at frame %d." % [data.frames, data.frame]
	if _stopped_by == "time":
		reply.warn("Time ran out after %d of %d frames." % [data.frames, _frames])
	if _until != null:
		text += " Not met: " + data.unmet if data.has("unmet") else " The condition holds."
	reply.succeed(text, data)


func _frames_run() -> int:
	return _Clock.frame() - _first_frame


func _set_conditions() -> void:
	var until: Dictionary = _args.get("until", {})
	if not _Condition.is_blank(until):
		_until = _Condition.new(until, _signals, reply)
		if not reply.failed:
			_until.check_now(reply)
	for spec: Dictionary in _args.get("expect", []):
		_expectations.append(_Condition.new(spec, _signals, reply))


func _set_watches() -> void:
	for spec: Dictionary in _args.get("watch", []):
		if spec.has("property"):
			_watches.append(_Watch.new(spec, reply))
		if spec.has("signal"):
			_signals.listen(str(spec.node_path), str(spec.signal), reply)
		elif not spec.has("property"):
			reply.fail(Codes.INVALID_ARGUMENT, "A watch needs a property or a signal.")


func _report_findings(data: Dictionary) -> void:
	if _until != null and _stopped_by != "until":
		data.unmet = _until.why_not()
	if not _expectations.is_empty():
		data.failures = []
		for expectation in _expectations:
			if not expectation.holds(reply) and not reply.failed:
				data.failures += [expectation.why_not()]
	if not _watches.is_empty():
		data.watched = _watches.map(func(watch: _Watch) -> Dictionary: return watch.report(reply))
	if _signals.is_listening():
		data.signals = _signals.report(reply)
	if _args.get("profile"):
		data.profile = _profile.report()
	if _sheet != null:
		_sheet.attach_to(reply)
		data.picture_frames = _sheet.frames
