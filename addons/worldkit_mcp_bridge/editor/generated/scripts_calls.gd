# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Asks the handlers of probe/handlers/scripts.gd. The result is null after a failure.

const _Conversation := preload("../play/conversation.gd")
const _RunScriptSnippet := preload("../../generated/tools/run_script_snippet.gd")


## Runs GDScript and returns its value, prints and errors. Full trust, no sandbox: it can do all that the user can, is not undoable, and an endless loop hangs Godot. Prefer the other tools.
static func godot_run_script_snippet(conversation: _Conversation, args: _RunScriptSnippet._Args) -> _RunScriptSnippet._Result:
	var answer := await conversation.ask("scripts", "godot_run_script_snippet", args.to_json())
	return null if answer == null else _RunScriptSnippet._Result.from_json(answer.data)
