extends RefCounted
## Reads the running game's interface. No frame passes meanwhile, so the answer comes at once.

const GameNodes := preload("../runtime/game_nodes.gd")
const _GetUi := preload("../../generated/tools/get_ui.gd")
const _Pace := preload("../../core/pace.gd")
const _Request := preload("../runtime/request.gd")
const _Survey := preload("../../shared/ui/survey.gd")


func godot_get_ui(args: _GetUi._Args, request: _Request) -> _GetUi._Result:
	# Autoloads draw on the same screen as the scene.
	var is_whole := args.node_path in ["", "."]
	var branch := GameNodes.window() if is_whole else GameNodes.find(args.node_path, request)
	if branch == null:
		return null
	var pace := _Pace.new(Callable(), "", _Pace.UNBROKEN_USEC)
	var survey := _Survey.new(GameNodes.root(), branch, request, pace)
	return await survey.answer(args, GameNodes.window())
