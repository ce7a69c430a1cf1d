@tool
extends "../../core/reply.gd"
## Work that may take several frames, and that can be cancelled or run out of time meanwhile.

## [param done] must grow from one report to the next.
signal progressed(done: float, total: float, what: String)

const _Activity := preload("activity.gd")
const Codes := preload("../../generated/codes.gd")
const _Task := preload("task.gd")

const NO_DEADLINE := 1 << 62

var deadline_msec := NO_DEADLINE
var is_cancelled := false
## Its answer has been sent, though its code may still be awaiting something.
var is_finished := false
## When its code last began to run; zero while it waits for a frame.
var awake_usec := Time.get_ticks_usec()
## Follows the news that time ran out.
var timeout_advice := " Try again."

var _activity: _Activity
## The task that this one is a part of, or null.
var _whole: _Task


func _init(activity: _Activity) -> void:
	_activity = activity


## Makes this a task that fails by itself, and shares the time and the cancelling of [param whole].
func become_part_of(whole: _Task) -> void:
	_whole = whole
	_activity = whole._activity
	deadline_msec = whole.deadline_msec


func is_expired() -> bool:
	return Time.get_ticks_msec() >= deadline_msec


func report_progress(done: float, total: float, what: String) -> void:
	if not is_finished:
		progressed.emit(done, total, what)


## Awaits the next frame that is not pumped from inside a save or an import.
func skip_frame() -> void:
	if _whole != null:
		await _whole.skip_frame()
		is_cancelled = _whole.is_cancelled
		return
	var tree := Engine.get_main_loop() as SceneTree
	awake_usec = 0
	await tree.process_frame
	while _activity.is_in_progress_dialog() and not is_finished:
		await tree.process_frame
	awake_usec = Time.get_ticks_usec()


## As [method skip_frame]. False, with the failure recorded, once the task is cancelled or out of
## time; [param what] completes "while waiting for".
func next_frame(what: String) -> bool:
	await skip_frame()
	if is_cancelled:
		fail(Codes.CANCELLED, "Cancelled while waiting for %s." % what)
	elif is_expired():
		fail(Codes.TIMEOUT, "Time ran out while waiting for %s.%s" % [what, timeout_advice])
	return not failed


## Awaits frames until [param condition] holds; fails like [method next_frame].
func wait_until(condition: Callable, what: String) -> bool:
	while not condition.call():
		if not await next_frame(what):
			return false
	return true
