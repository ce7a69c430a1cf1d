@abstract
extends RefCounted
## A group of calls that the probe answers. Each is compiled when it is first needed, so that a game
## does not start slower for the sake of tools that nobody uses.

const _Clock := preload("../runtime/clock.gd")

var clock: _Clock


## Answers the call through the uplink, now or after some frames.
@abstract func start(id: int, name: String, args: Dictionary, deadline_msec: int) -> void


## Also called for the ids of other services' calls.
@abstract func cancel(id: int) -> void


## After each frame, with the seconds that all of it, its processing and its physics took.
func note_frame(_seconds: Vector3) -> void:
	pass


## Between frames, again and again while the game is held.
func settle() -> void:
	pass


## Just before a frame. False if the game must be held instead.
func prepare_frame() -> bool:
	return true
