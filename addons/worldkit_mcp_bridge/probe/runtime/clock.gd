extends RefCounted
## Whether the game is frozen, and the pace of its frames when it is not.

## After each frame, and again and again while the game is held. Handlers await it.
@warning_ignore("unused_signal")
signal between_frames
## The last moment before a frame. A listener may still hold the game instead.
signal frame_starting

const WAIT_USEC := 2000
## A game that is further behind than this does not hurry to catch up.
const SLACK_USEC := 50_000

var is_frozen := false
## A step runs frames of a frozen game.
var is_stepping := false
## Counts passes of the main loop, which may have no physics frame or several.
var frames_ended := 0
var last_frame_seconds := Vector3.ZERO

## Zero if the engine keeps the time itself, as in a game that the person started.
var _frame_usec := 0
var _due_usec := 0
## The game's own settings, while they are overridden.
var _own_step_limit := 0
var _own_mouse_mode := Input.MOUSE_MODE_VISIBLE


func _init(fixed_fps: int) -> void:
	if fixed_fps > 0:
		_frame_usec = roundi(1e6 / fixed_fps)


static func frame() -> int:
	return Engine.get_physics_frames()


func is_fixed() -> bool:
	return _frame_usec > 0


func is_held() -> bool:
	return is_frozen and not is_stepping


## One short wait of a frozen game. As at a breakpoint, the person gets their mouse back.
func wait_briefly() -> void:
	if Input.mouse_mode != Input.MOUSE_MODE_VISIBLE:
		_own_mouse_mode = Input.mouse_mode
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	DisplayServer.force_process_and_drop_events()
	OS.delay_usec(WAIT_USEC)


func start_frame(was_held: bool) -> void:
	if was_held or is_stepping:
		_start_exact_frame()
	else:
		_start_real_time_frame()
	frame_starting.emit()


# The next frame follows at once, with at most one physics step however long the game was held.
func _start_exact_frame() -> void:
	if _own_mouse_mode != Input.MOUSE_MODE_VISIBLE:
		Input.mouse_mode = _own_mouse_mode
		_own_mouse_mode = Input.MOUSE_MODE_VISIBLE
	if _own_step_limit == 0 and not is_fixed():
		_own_step_limit = Engine.max_physics_steps_per_frame
		Engine.max_physics_steps_per_frame = 1


func _start_real_time_frame() -> void:
	if _own_step_limit > 0:
		Engine.max_physics_steps_per_frame = _own_step_limit
		_own_step_limit = 0
	var now := Time.get_ticks_usec()
	_due_usec = maxi(_due_usec + _frame_usec, now - SLACK_USEC)
	if is_fixed() and _due_usec > now:
		OS.delay_usec(_due_usec - now)
