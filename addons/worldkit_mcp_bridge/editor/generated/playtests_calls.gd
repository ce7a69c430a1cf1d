# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Asks the handlers of probe/handlers/playtests.gd. The result is null after a failure.

const _Conversation := preload("../play/conversation.gd")
const _RunScript := preload("../../generated/probe_calls/run_script.gd")


## A scripted playtest. If the game halts, hangs or quits, its last words are this result.
static func run_script(conversation: _Conversation, args: _RunScript._Args) -> _RunScript._Result:
	var answer := await conversation.ask("playtests", "run_script", args.to_json())
	return null if answer == null else _RunScript._Result.from_json(answer.data)
