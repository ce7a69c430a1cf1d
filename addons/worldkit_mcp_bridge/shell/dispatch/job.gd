@tool
extends "../../tools/request.gd"
## A request, with what only the queue, the guards and the dock need to know of it.

const Catalog := preload("../../core/catalog.gd")
const _Enums := preload("../../generated/types/enums.gd")
const _Link := preload("../connection/link.gd")
const _Policy := preload("../../generated/policy.gd")
const Protocol := preload("../../generated/protocol.gd")

var id: String
var link: _Link
var received_usec := Time.get_ticks_usec()
## Null until the arguments have passed the validator.
var policy: _Policy
## As the policy says, except that a change aimed at the game is no edit of the scene.
var effect := _Enums._Effect.READ
var targets_game := false


## Validates the call. False, with the failure recorded, if the tool or its arguments are refused.
func take_call(tool_name: String, given: Variant) -> bool:
	tool = tool_name
	args = Catalog.check_call(tool, given, self)
	if failed:
		return false
	policy = Catalog.policy_of(tool)
	targets_game = args.get(Protocol.TARGET_ARGUMENT) == _Enums.TARGET_WORDS[_Enums._Target.GAME]
	var changes_game := targets_game and policy.effect != _Enums._Effect.READ
	effect = _Enums._Effect.GAME if changes_game else policy.effect
	return true


## Empty if the client gave none.
func expected_token() -> String:
	return args.get(Protocol.TOKEN_ARGUMENT, "")


func is_edit() -> bool:
	return effect == _Enums._Effect.SCENE_EDIT or effect == _Enums._Effect.PROJECT_EDIT


## Whether a rollback takes back all that it does. No journal takes back a tab or the game.
func can_roll_back() -> bool:
	return effect != _Enums._Effect.SELECT and effect != _Enums._Effect.GAME


func send_progress(done: float, total: float, what: String) -> void:
	link.send({"type": "progress", "request_id": id, "done": done, "total": total, "message": what})


## Tells the change feed of the node that the call was about, if it changed anything, so that no
## handler has to. The two counts are the sizes of the journal and of the named nodes before it ran.
func note_changed_node(changes_before: int, named_before: int) -> void:
	var named := scratch.named_nodes
	if journal.size() > changes_before and named.size() > named_before:
		if args.has(Protocol.NODE_ARGUMENT) and is_instance_valid(named[named_before]):
			journal.touch(named[named_before])
