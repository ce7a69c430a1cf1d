extends RefCounted
## Whether the game is frozen, and the pace of its frames when it is not.

## After each frame, and again and again while the game is held. Handlers await it.
@warning_ignore("unused_signal")
signal between_frames
## After each frame of a step. Unless the step ends, the next frame may follow with no other signal.
@warning_ignore("unused_signal")
signal stepped
## The last moment before a frame. A listener may still hold the game instead.
signal frame_starting
## Holds the game where it is, rather than at the end of the frame.
@warning_ignore("unused_signal")
signal interrupted

const WAIT_USEC := 2000
## A game that is further behind than this does not hurry to catch up.
const SLACK_USEC := 50_000
## The mixer takes no speed of zero, but at this one it does not move.
const STILL := 1e-9

## Zero if the engine keeps the time itself, as in a game that the person started.
var fixed_fps: int
var is_frozen := false:
	set(value):
		is_frozen = value
		pace_sound()
## The game's own playback_speed_scale.
var sound_speed := 1.0
## A step runs frames of a frozen game.
var is_stepping := false
## Counts passes of the main loop, which may have no physics frame or several.
var frames_ended := 0
var last_frame_seconds := Vector3.ZERO
## Stepped frames take their time, for a person who watches.
var is_real_time := false
## Until this frame, a step needs neither [signal between_frames] nor [signal frame_starting].
var next_input_frame := 0
## False while a call waits that is not the step.
var may_hurry := false
## The frame at which the scene was last started anew.
var first_frame := 0
## Returns how far the present call has come, as JSON. It may be called at any line of any script.
var last_words: Callable
## A restart/restarter.gd, in a game that may be started anew.
var restarter: RefCounted

var _due_usec := 0
## The game's own settings, while they are overridden.
var _own_step_limit := 0
var _own_mouse_mode := Input.MOUSE_MODE_VISIBLE


func _init(frames_per_second: int) -> void:
	fixed_fps = frames_per_second


static func frame() -> int:
	return Engine.get_physics_frames()


func is_fixed() -> bool:
	return fixed_fps > 0


func is_held() -> bool:
	return is_frozen and not is_stepping


## Holds the mixer still while the game is frozen, and keeps a speed that the game has set.
func pace_sound() -> void:
	if is_fixed():
		if AudioServer.playback_speed_scale > STILL * 2:
			sound_speed = AudioServer.playback_speed_scale
		AudioServer.playback_speed_scale = STILL if is_frozen else sound_speed


## One short wait of a frozen game. As at a breakpoint, the person gets their mouse back.
func wait_briefly() -> void:
	if Input.mouse_mode != Input.MOUSE_MODE_VISIBLE:
		_own_mouse_mode = Input.mouse_mode
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	pace_sound()
	DisplayServer.force_process_and_drop_events()
	OS.delay_usec(WAIT_USEC)


func start_frame(was_held: bool) -> void:
	if (was_held or is_stepping) and not is_real_time:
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
	if is_fixed():
		var now := Time.get_ticks_usec()
		_due_usec = maxi(_due_usec + roundi(1e6 / fixed_fps), now - SLACK_USEC)
		OS.delay_usec(maxi(_due_usec - now, 0))
