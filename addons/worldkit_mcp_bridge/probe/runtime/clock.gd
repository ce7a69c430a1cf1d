extends RefCounted
## Holds the game between two frames, or keeps it to real time.

const Codes := preload("../../generated/codes.gd")
const _Reply := preload("../../core/reply.gd")
const Uplink := preload("uplink.gd")

const NAP_USEC := 2000
## A game that is further behind than this does not hurry to catch up.
const SLACK_USEC := 50_000

var is_frozen := false
## A step runs frames of a frozen game.
var is_stepping := false

## Zero if the engine keeps the time itself, as in a game that the person started.
var _frame_usec := 0
var _due_usec := 0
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


func require_no_step(reply: _Reply) -> bool:
	if is_stepping:
		reply.fail(Codes.EDITOR_BUSY, "The game is in a step. Wait for it, or stop the game.")
	return not is_stepping


## One short wait of a frozen game. As at a breakpoint, the person gets their mouse back.
func nap() -> void:
	if Input.mouse_mode != Input.MOUSE_MODE_VISIBLE:
		_own_mouse_mode = Input.mouse_mode
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	DisplayServer.force_process_and_drop_events()
	OS.delay_usec(NAP_USEC)
	Uplink.pump()


## The next frame follows at once, with at most one physics step however long the game was held.
func run_exact_frame() -> void:
	if _own_mouse_mode != Input.MOUSE_MODE_VISIBLE:
		Input.mouse_mode = _own_mouse_mode
		_own_mouse_mode = Input.MOUSE_MODE_VISIBLE
	if _own_step_limit == 0 and not is_fixed():
		_own_step_limit = Engine.max_physics_steps_per_frame
		Engine.max_physics_steps_per_frame = 1


func run_real_frame() -> void:
	if _own_step_limit > 0:
		Engine.max_physics_steps_per_frame = _own_step_limit
		_own_step_limit = 0
	var now := Time.get_ticks_usec()
	_due_usec = maxi(_due_usec + _frame_usec, now - SLACK_USEC)
	if is_fixed() and _due_usec > now:
		OS.delay_usec(_due_usec - now)
