extends RefCounted
## Runs a snippet in the game, after the editor has made sure that it compiles.

const Codes := preload("../../generated/codes.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const _Request := preload("../runtime/request.gd")
const _Run := preload("../../generated/tools/run_script_snippet.gd")
const Snippet := preload("../../shared/scripts/snippet.gd")


func godot_run_script_snippet(args: _Run._Args, request: _Request) -> _Run._Result:
	request.warn(_Request.NOT_SAVED)
	var fail_if_frozen := func() -> void:
		if request.clock.is_held():
			var text := "The snippet awaits, and the game is frozen. It goes on with the game."
			request.fail(Codes.OUTCOME_UNKNOWN, text)
	request.clock.between_frames.connect(fail_if_frozen)
	var root := GameNodes.root()
	var result := await Snippet.answer(args.source, root, request, request.deadline_msec)
	request.clock.between_frames.disconnect(fail_if_frozen)
	return result
