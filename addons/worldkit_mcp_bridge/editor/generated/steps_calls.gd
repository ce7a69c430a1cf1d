# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Asks the handlers of probe/handlers/steps.gd. The result is null after a failure.

const _Conversation := preload("../play/conversation.gd")
const _RunStep := preload("../../generated/probe_calls/run_step.gd")


## One godot_step, or one step of a playtest.
static func run_step(conversation: _Conversation, args: _RunStep._Args) -> _RunStep._Result:
	var answer := await conversation.ask("steps", "run_step", args.to_json())
	return null if answer == null else _RunStep._Result.from_json(answer.data)
