extends RefCounted
## Notices a player who is below all ground, and goes on falling with nothing to stop it.

const _Condition := preload("../../generated/types/condition.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const _Incident := preload("../../generated/types/incident.gd")
const _Kind := preload("../../generated/types/enums.gd")._FindingKind
const Limits := preload("../../generated/limits.gd")
const Observer := preload("observer.gd")
const _Players := preload("players.gd")

## Negative while the player is not falling below the world.
var _since_frame := -1
var _left_at: Variant
var _first_depth := 0.0
var _depth := 0.0


static func key_of(players: _Players) -> String:
	return "fall %s %s" % [GameNodes.root().scene_file_path, players.paths[0]]


## Ask as the frames go by. The incident's frame is that in which the player left the world.
func check(players: _Players, frame: int) -> _Incident:
	if not players.is_below_world() or (_since_frame >= 0 and players.depth() <= _depth):
		_since_frame = -1
		return null
	_depth = players.depth()
	if _since_frame < 0:
		_since_frame = frame
		_first_depth = _depth
		_left_at = players.position()
	if frame - _since_frame < Limits.FALL_FRAMES:
		return null
	# A level may be built as the player goes down.
	if players.lowest_ground(Observer.all_nodes()) > _first_depth:
		return null
	var text := "%s falls out of the world at %s, and is still falling %d frames later."
	text %= [players.paths[0], round(_left_at), Limits.FALL_FRAMES]
	var incident := _Incident.new(_Kind.FALL, key_of(players), text, _since_frame)
	var is_3d := players.nodes[0] is Node3D
	incident.expect = _Condition.new()
	incident.expect.node_path = players.paths[0]
	incident.expect.property = "global_position:y"
	incident.expect.comparison = (
		_Condition._Comparison.GREATER if is_3d else _Condition._Comparison.LESS
	)
	incident.expect.value = roundf(lerpf(_first_depth, _depth, 0.5)) * (-1 if is_3d else 1)
	return incident
