extends RefCounted
## Asks what is where in the running game. No frame passes meanwhile, so the answer comes at once.

const GameNodes := preload("../runtime/game_nodes.gd")
const _Pace := preload("../../core/pace.gd")
const _Query := preload("../../shared/collision/query.gd")
const _QuerySpace := preload("../../generated/tools/query_space.gd")
const _Request := preload("../runtime/request.gd")


func godot_query_space(args: _QuerySpace._Args, request: _Request) -> _QuerySpace._Result:
	var pace := _Pace.new(Callable(), "", _Pace.UNBROKEN_USEC)
	var query := _Query.new(GameNodes.root(), GameNodes.window(), request, pace)
	query.rebuilds_csg = request.clock.is_held()
	return await query.answer(args, GameNodes.find.bind(request))
