@tool
extends "../../core/reply.gd"
## One call of the editor, as its handler in the game sees it.

const _Clock := preload("clock.gd")
const Codes := preload("../../generated/codes.gd")

const NOT_SAVED := "Changes to the running game are not saved, and end with it."

var clock: _Clock
var deadline_msec: int
## Nobody waits for the answer any more.
var is_cancelled := false


func _init(game_clock: _Clock, deadline: int) -> void:
	clock = game_clock
	deadline_msec = deadline


## Awaits the end of the next frame. False if the game is held or the call is cancelled instead.
func next_frame() -> bool:
	var before := clock.frames_ended
	while clock.frames_ended == before and not (clock.is_held() or is_cancelled):
		await clock.between_frames
	return clock.frames_ended > before


func check_no_step() -> bool:
	if clock.is_stepping:
		fail(Codes.EDITOR_BUSY, "The game is in a step. Wait for it, or stop the game.")
	return not failed
