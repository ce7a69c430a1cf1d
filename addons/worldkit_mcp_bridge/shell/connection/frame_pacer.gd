@tool
extends RefCounted
## Sleeps in the engine's place, so that a request ends the sleep.
##
## An unfocused editor sleeps 100 ms a frame, which would be the latency of every call. This cuts
## the engine's sleep to nothing and waits out the rest of the same frame time while polling.

const Nap := preload("../../core/nap.gd")

## The engine's sleep while the pacer has taken over. Any other value is the editor's own: it
## rewrites the setting when the focus changes.
const TAKEN_OVER_USEC := 1
## A frame this short is a focused editor's, which is left alone between bursts of calls.
const SHORT_FRAME_USEC := 20_000
const BURST_USEC := 1_000_000
## The frame time while there is work that needs frames.
const HURRIED_USEC := 2000
## Frames after a request in which the docks catch up and are drawn.
const REDRAW_FRAMES := 3
## The time of each of those. It is longer than a call's round trip, so that no needless frame comes
## between two calls.
const REDRAW_FRAME_USEC := 5000
## The time between two looks at the sockets. GDScript cannot block on a socket with a time limit,
## and every waking costs CPU, so the naps are longer once the calls have paused for REST_USEC.
const NAP_USEC := 2000
const RESTING_NAP_USEC := 8000
const REST_USEC := 5_000_000

## Whether the person has pressed or moved anything since the last wait.
var saw_input := false

var _frame_usec := OS.low_processor_usage_mode_sleep_usec
var _woke_usec := 0
var _request_usec := -REST_USEC
var _redraws_left := 0


func note_request() -> void:
	_request_usec = Time.get_ticks_usec()
	_redraws_left = REDRAW_FRAMES


## A request ran a moment ago, so another is likely to follow.
func is_in_burst() -> bool:
	return Time.get_ticks_usec() - _request_usec < BURST_USEC


## Returns when [param has_request] does, or when the frame's time is spent.
func wait(has_request: Callable, has_work: bool) -> void:
	var had_input := saw_input
	saw_input = false
	if OS.low_processor_usage_mode_sleep_usec != TAKEN_OVER_USEC:
		_frame_usec = OS.low_processor_usage_mode_sleep_usec
	# The wait comes before the drawing, where it would delay the answer to the person's input.
	var is_interactive := had_input or _frame_usec < SHORT_FRAME_USEC
	var engine_sleeps := OS.low_processor_usage_mode or not DisplayServer.window_can_draw()
	if not engine_sleeps or (is_interactive and not (has_work or is_in_burst())):
		release()
		return
	OS.low_processor_usage_mode_sleep_usec = TAKEN_OVER_USEC
	var frame_usec := mini(_frame_usec, REDRAW_FRAME_USEC) if _redraws_left > 0 else _frame_usec
	if has_work or had_input:
		frame_usec = mini(frame_usec, HURRIED_USEC)
	_redraws_left -= 1
	var until := _woke_usec + frame_usec
	while not has_request.call():
		var now := Time.get_ticks_usec()
		if now >= until:
			break
		# The next call of a burst comes at once, so the naps start short and grow.
		var pause := now - _request_usec
		var nap := RESTING_NAP_USEC if pause > REST_USEC else clampi(pause >> 4, 20, NAP_USEC)
		Nap.take(mini(until - now, nap))
	_woke_usec = Time.get_ticks_usec()


func release() -> void:
	if OS.low_processor_usage_mode_sleep_usec == TAKEN_OVER_USEC:
		OS.low_processor_usage_mode_sleep_usec = _frame_usec
