# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Asks the handlers of probe/handlers/calls.gd. The result is null after a failure.

const _Conversation := preload("../play/conversation.gd")
const _CallMethod := preload("../../generated/tools/call_method.gd")


## Calls a method in the running game, and returns its value.
static func godot_call_method(conversation: _Conversation, args: _CallMethod._Args) -> _CallMethod._Result:
	var answer := await conversation.ask("calls", "godot_call_method", args.to_json())
	return null if answer == null else _CallMethod._Result.from_json(answer.data)
