@tool
extends RefCounted
## Keeps what the engine's profiler tells the editor during a profiled step, and hands it back to
## probe/profile/function_times.gd.

const Wire := preload("../../shared/wire.gd")

## Where the engine's message has the frame's time.
const TIME_AT := 1

var _signatures := {}
var _worst := []
var _total := []


## False for a message that is about something else. [param tell] sends one to the game.
func take(message: String, data: Array, tell: Callable) -> bool:
	match message:
		Wire.PROFILE_BEGUN:
			_signatures = {}
			_worst = []
			_total = []
		"servers:function_signature":
			_signatures[data[1]] = data[0]
		"servers:profile_frame":
			if _worst.is_empty() or data[TIME_AT] > _worst[TIME_AT]:
				_worst = data
		"servers:profile_total":
			_total = data
		Wire.PROFILE_WANTED:
			tell.call(Wire.PROFILE_CAPTURE + ":", [_signatures, _worst, _total] if data[0] else [])
		_:
			return false
	return true
