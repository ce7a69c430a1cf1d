@tool
extends "../../tools/request.gd"
## A request, with what only the queue, the guards and the dock need to know of it.

const Catalog := preload("../../core/catalog.gd")
const _Enums := preload("../../generated/types/enums.gd")
const _Link := preload("../connection/link.gd")
const _Policy := preload("../../generated/policy.gd")
const Protocol := preload("../../generated/protocol.gd")

var id: String
## Null for a call that the person has made in the dock.
var link: _Link
var tool: String
## Validated, and with their defaults.
var args := {}
var received_usec := Time.get_ticks_usec()
## Null until the arguments have passed the validator.
var policy: _Policy
## As the policy says, except that a change aimed at the game is no edit of the scene.
var effect := _Enums._Effect.READ
var targets_game := false
## What changed on disk is taken in before it runs, and its reply tells of that.
var follows_disk := false
## All that had changed when it came has been taken in, or is being.
var is_caught_up := false
## Its own time, and how long it may wait for changed files beyond that.
var timeout_msec := 0
var spare_msec := 0
## Of its client's last action before it ran, and of its own; zero for none.
var earlier_action_id := 0
var action_id := 0

var _is_delayed := false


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


## Stops its clock, here and in its server, while changed files are taken in.
func delay() -> void:
	if not _is_delayed:
		_is_delayed = true
		deadline_msec += spare_msec
		link.send({"type": "delayed", "request_id": id})


func end_delay() -> void:
	if _is_delayed:
		deadline_msec = mini(deadline_msec, Time.get_ticks_msec() + timeout_msec)


func send_progress(done: float, total: float, what: String) -> void:
	link.send({"type": "progress", "request_id": id, "done": done, "total": total, "message": what})


## Forgets the outcome, for the next step of a batch.
func reset() -> void:
	failed = false
	code = ""
	message = ""
	data = {}
	warnings.clear()


## After a change, tells the change feed of the node that the call was about, so that no handler
## has to. [param named_before] is how many nodes had been named before the handler ran.
func note_changed_node(named_before: int) -> void:
	var named := scratch.named_nodes
	if named.size() > named_before and args.has(Protocol.NODE_ARGUMENT):
		if is_instance_valid(named[named_before]):
			journal.touch(named[named_before])
