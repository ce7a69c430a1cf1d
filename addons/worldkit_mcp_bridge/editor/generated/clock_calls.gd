# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Asks the handlers of probe/handlers/clock.gd. The result is null after a failure.

const _Conversation := preload("../play/conversation.gd")
const _Status := preload("../../generated/probe_calls/status.gd")
const _SetFrozen := preload("../../generated/probe_calls/set_frozen.gd")
const _Finish := preload("../../generated/probe_calls/finish.gd")


## How far the game is, and whether it is frozen.
static func status(conversation: _Conversation) -> _Status._Result:
	var answer := await conversation.ask("clock", "status", {})
	return null if answer == null else _Status._Result.from_json(answer.data)


## Freezes the game between two frames, or lets it run on.
static func set_frozen(conversation: _Conversation, args: _SetFrozen._Args) -> _SetFrozen._Result:
	var answer := await conversation.ask("clock", "set_frozen", args.to_json())
	return null if answer == null else _SetFrozen._Result.from_json(answer.data)


## Answers if the game has not quit. It must be stopped afterwards.
static func finish(conversation: _Conversation) -> _Finish._Result:
	var answer := await conversation.ask("clock", "finish", {})
	return null if answer == null else _Finish._Result.from_json(answer.data)
