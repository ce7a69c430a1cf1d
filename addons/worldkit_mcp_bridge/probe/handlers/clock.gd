extends RefCounted
## Tells and changes whether the game is frozen. Every godot_play asks, so this preloads little.

const _Clock := preload("../runtime/clock.gd")
const _Finish := preload("../../generated/probe_calls/finish.gd")
const _Request := preload("../runtime/request.gd")
const _SetFrozen := preload("../../generated/probe_calls/set_frozen.gd")
const _Status := preload("../../generated/probe_calls/status.gd")


func status(_args: _Status._Args, request: _Request) -> _Status._Result:
	return _Status._Result.new(_Clock.frame(), request.clock.is_held())


func set_frozen(args: _SetFrozen._Args, request: _Request) -> _SetFrozen._Result:
	if request.check_no_step():
		request.clock.is_frozen = args.frozen
	return _SetFrozen._Result.new(_Clock.frame())


## The engine cannot be asked whether quit() was called, so this lets it leave the frame. A game
## that goes on is held at the first sign of that, which is the delivery of an input.
func finish(_args: _Finish._Args, request: _Request) -> _Finish._Result:
	var tree := Engine.get_main_loop() as SceneTree
	var clock := request.clock
	var hold := func(_event: InputEvent = null) -> void:
		clock.is_stepping = false
		clock.interrupted.emit()
	tree.root.window_input.connect(hold)
	# A window takes no input while a dialog of its own is open.
	tree.physics_frame.connect(hold)
	Input.use_accumulated_input = true
	Input.parse_input_event(InputEventMIDI.new())
	clock.is_stepping = true
	while clock.is_stepping:
		await clock.between_frames
	return _Finish._Result.new()
