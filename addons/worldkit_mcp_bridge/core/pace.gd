@tool
extends RefCounted
## Spreads one request's long work over frames.

const Nap := preload("nap.gd")

const SLICE_USEC := 5000
## For work that takes seconds. With one more script compiled, a frame still ends within 16 ms.
const LONG_SLICE_USEC := 10_000
const SLOW_FRAME_USEC := 30_000
## A slice that never ends, for work in the game, where no frame may pass meanwhile.
const UNBROKEN_USEC := 1 << 60

var _next_frame: Callable
var _what: String
var _slice_usec: int
var _slice_end: int
var _may_go_on := true
## The time that the last few frames took without this work.
var _gaps: Array[int] = [0, 0, 0]


## [param next_frame] is the request's method of that name, and [param what] its argument.
func _init(next_frame: Callable, what: String, slice_usec := SLICE_USEC) -> void:
	_next_frame = next_frame
	_slice_usec = slice_usec
	_slice_end = Time.get_ticks_usec() + slice_usec
	_what = what


## For a tight loop, since awaiting costs time even if there is no pause.
func is_due() -> bool:
	return not _may_go_on or Time.get_ticks_usec() >= _slice_end


## Awaits the next frame if this one's slice is spent. False once the request has failed.
func pause_if_due() -> bool:
	if _may_go_on and Time.get_ticks_usec() >= _slice_end:
		await pause()
	return _may_go_on


## Awaits the next frame. False once the request has failed.
func pause() -> bool:
	var left := Time.get_ticks_usec()
	_may_go_on = await _next_frame.call(_what)
	var now := Time.get_ticks_usec()
	_gaps.append(now - left)
	_gaps.pop_front()
	# Where every frame is slow anyway, as with software rendering, thin slices only add frames.
	var gap: int = _gaps.min()
	_slice_end = now + (_slice_usec if gap < SLOW_FRAME_USEC else mini(gap, SLOW_FRAME_USEC * 2))
	return _may_go_on


## Runs [param work] on another thread, to its end even if the request fails meanwhile.
## [param meanwhile] is awaited with this pace again and again, until it has nothing more to do.
func run_on_thread(work: Callable, meanwhile := Callable()) -> void:
	var task := WorkerThreadPool.add_task(work, true)
	while meanwhile.is_valid() and not WorkerThreadPool.is_task_completed(task):
		if not await pause_if_due() or not await meanwhile.call(self):
			break
	await wait_for_thread(WorkerThreadPool.is_task_completed.bind(task))
	WorkerThreadPool.wait_for_task_completion(task)


## Waits for another thread. Short work ends within the slice, and then costs no frame.
func wait_for_thread(is_done: Callable) -> void:
	while not is_done.call():
		if Time.get_ticks_usec() < _slice_end:
			Nap.take(50)
		else:
			await pause()
