@tool
extends RefCounted
## Picks the tester for a dimension.

const Codes := preload("../../generated/codes.gd")
const _Reply := preload("../../core/reply.gd")
const _Tester := preload("tester.gd")
const Tester2D := preload("tester_2d.gd")
const Tester3D := preload("tester_3d.gd")
const TypedSettings := preload("../../core/typed_settings.gd")

const THREADED := "physics/3d/run_on_separate_thread"


## Null after a failure.
static func of(is_3d: bool, reply: _Reply) -> _Tester:
	if not is_3d:
		return Tester2D.new()
	if TypedSettings.whole_number(THREADED):
		var text := "With %s on, Godot answers no query between frames. Turn it off, and restart."
		reply.fail(Codes.UNSUPPORTED, text % THREADED)
	elif TypedSettings.text("physics/3d/physics_engine") == "Dummy":
		reply.fail(
			Codes.UNSUPPORTED, "The project has no 3D physics. Set physics/3d/physics_engine."
		)
	return null if reply.failed else Tester3D.new()
