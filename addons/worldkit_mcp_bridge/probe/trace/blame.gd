extends RefCounted
## Decides who made a change, from what ran since the value was last looked at.

enum _Phase {
	PHYSICS,  ## From the start of a frame until the game's physics functions.
	NODES,
	TWEENS,
}

const _Change := preload("../../generated/types/traced_change.gd")
const _EngineCauses := preload("engine_causes.gd")
const _Kind := preload("suspects.gd")._Kind
const Stacks := preload("../runtime/stacks.gd")
const _Traced := preload("traced_property.gd")

const UNKNOWN := "unknown: no line that was followed did it. It may be the engine, C# or a thread."
const DEFERRED := "a call that this line deferred"
const MOVED_LATE := "physics, which took this body to where a script or a tween had put it"
const LINE_OR := "this line or, just after it, %s"
const FRAME_FUNCTIONS: Array[String] = ["_process", "_physics_process"]

var causes := _EngineCauses.new()
var phase := _Phase.PHYSICS
## Which tween runs in that phase, as far as that is known.
var tween := ""
## The stack of the last stop, if the game stops again at its very next line. Otherwise empty.
var running: Array[Array] = []
## While the engine makes a deferred call of a suspect: the stack that asked for it.
var deferred_by: Array[Array] = []


## [param stack] is where the game is now. [param track] is set if a mixer has just applied it.
func judge(traced: _Traced, stack: Array[Array], track: _EngineCauses._Track) -> _Change:
	var change := _Change.new(0, null, true)
	var suspect := running.find_custom(func(entry: Array) -> bool: return _kind(traced, entry) >= 0)
	var line := running.slice(suspect) if suspect >= 0 else running.slice(0, 0)
	var goes_on := running and _goes_on(stack)
	if track != null and (line.is_empty() or goes_on or track.has_its_value):
		_set_origin(change, stack, track.description)
	elif goes_on:
		_blame_line(
			change, traced, line if line and stack.size() < running.size() else running, stack
		)
	elif line:
		_blame_last_line(change, traced, line, "" if track == null else track.description)
	else:
		_blame_engine(change, traced)
	# A mixer that calls a setter, a method or a handler stops the game before it has reported.
	var may_be_in_mixer: bool = stack and stack[-1][2] not in FRAME_FUNCTIONS
	if may_be_in_mixer and not goes_on:
		traced.unexplained = change
	return change


## Call as [param mixer] reports, after the look at the value.
func note_mixer(traced: _Traced, mixer: AnimationMixer) -> void:
	var is_late := _EngineCauses.is_moved_late(traced)
	if not is_late and traced.unexplained == null:
		return
	var track := causes.track_of(mixer, traced)
	if track != null and is_late:
		traced.late_track = track.description
		traced.late_track_frame = Engine.get_physics_frames()
	elif track != null:
		_judge_again(traced, track)


func _judge_again(traced: _Traced, track: _EngineCauses._Track) -> void:
	var change := traced.unexplained
	var is_by_setter: bool = change.stack and _is_setter(change.stack[-1].function)
	traced.unexplained = null
	change.certain = is_by_setter or change.stack.is_empty() or track.has_its_value
	change.cause = track.description if change.certain else LINE_OR % track.description
	if change.certain and not is_by_setter:
		change.stack.clear()
		change.has_stack = false


static func _kind(traced: _Traced, entry: Array) -> int:
	return traced.suspects.lines.get(entry.slice(0, 2), -1)


static func _set_origin(change: _Change, stack: Array[Array], cause: String) -> void:
	change.stack.assign(Stacks.frames(stack))
	if cause:
		change.cause = cause


# Whether the outermost function of the last stop is still running, so that the engine has had no
# turn. A new call of it, as for the next node, would be at a line that is no further down.
func _goes_on(stack: Array[Array]) -> bool:
	for outer in range(1, mini(stack.size(), running.size()) + 1):
		var before := running[-outer]
		var now := stack[-outer]
		if before[0] != now[0] or before[2] != now[2]:
			return outer > 1
		if before[1] != now[1]:
			return now[1] > before[1]
	return stack.size() > running.size()


func _blame_line(change: _Change, traced: _Traced, line: Array[Array], stack: Array[Array]) -> void:
	_set_origin(change, line, "")
	var has_returned := stack.size() < line.size() and _kind(traced, line[0]) == _Kind.RETURN
	if has_returned and _kind(traced, line[1]) >= 0:
		change.certain = false
		change.cause = "this line, or the line that called it"
	elif _is_setter(str(line[-1][2])):
		_name_caller(change, traced, line)


# After a function's last line, the engine may have done anything before the game stopped again.
func _blame_last_line(change: _Change, traced: _Traced, line: Array[Array], track: String) -> void:
	var rival := track if track else _driver(traced)
	if _is_setter(str(line[-1][2])):
		_set_origin(change, line, "")
		_name_caller(change, traced, line)
	elif rival or causes.other(traced):
		change.certain = false
		_set_origin(change, line, LINE_OR % (rival if rival else causes.other(traced)))
	else:
		_blame_line(change, traced, line, [])


func _blame_engine(change: _Change, traced: _Traced) -> void:
	if deferred_by:
		_set_origin(change, deferred_by, DEFERRED)
	elif _driver(traced):
		change.cause = _driver(traced)
		change.certain = change.cause != MOVED_LATE
	else:
		change.certain = false
		change.cause = "probably " + causes.other(traced) if causes.other(traced) else UNKNOWN


# No script called the setter, so the engine did.
func _name_caller(change: _Change, traced: _Traced, line: Array[Array]) -> void:
	if deferred_by:
		_set_origin(change, line + deferred_by, DEFERRED)
	elif phase == _Phase.TWEENS:
		change.cause = tween
	else:
		traced.unexplained = change


static func _is_setter(function: String) -> bool:
	return function.ends_with("_setter") or function.trim_prefix("_").get_slice("_", 0) == "set"


# What the engine runs in this phase, if that can change the property.
func _driver(traced: _Traced) -> String:
	if phase == _Phase.TWEENS:
		return tween
	if phase == _Phase.PHYSICS and _EngineCauses.is_moved_late(traced):
		var is_recent := traced.late_track_frame >= Engine.get_physics_frames() - 1
		return traced.late_track if traced.late_track and is_recent else MOVED_LATE
	return _EngineCauses.physics(traced) if phase == _Phase.PHYSICS else ""
