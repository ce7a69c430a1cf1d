extends RefCounted
## Tells and changes whether the game is frozen. Every godot_play asks, so this preloads little.

const _Clock := preload("../runtime/clock.gd")
const _Request := preload("../runtime/request.gd")
const _SetFrozen := preload("../../generated/probe_calls/set_frozen.gd")
const _Status := preload("../../generated/probe_calls/status.gd")


func status(_args: _Status._Args, request: _Request) -> _Status._Result:
	return _Status._Result.new(_Clock.frame(), request.clock.is_held())


func set_frozen(args: _SetFrozen._Args, request: _Request) -> _SetFrozen._Result:
	if request.check_no_step():
		request.clock.is_frozen = args.frozen
	return _SetFrozen._Result.new(_Clock.frame())
