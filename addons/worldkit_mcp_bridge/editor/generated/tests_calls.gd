# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Asks the handlers of probe/handlers/tests.gd. The result is null after a failure.

const _Conversation := preload("../play/conversation.gd")
const _StartTests := preload("../../generated/probe_calls/start_tests.gd")


## Has a framework run these files, from the next frame on.
static func start_tests(conversation: _Conversation, args: _StartTests._Args) -> _StartTests._Result:
	var answer := await conversation.ask("tests", "start_tests", args.to_json())
	return null if answer == null else _StartTests._Result.from_json(answer.data)
