# Generated from schema/ by `bun run codegen`. Do not edit.
extends RefCounted
## Calls each handler of probe/handlers/scripts.gd with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../handlers/scripts.gd")
const _Request := preload("../runtime/request.gd")
const _RunScriptSnippet := preload("../../generated/tools/run_script_snippet.gd")

var _handlers := _Handlers.new()


func godot_run_script_snippet(json: Dictionary, request: _Request) -> void:
	var args := _RunScriptSnippet._Args.from_json(json)
	var result: _RunScriptSnippet._Result = await _handlers.godot_run_script_snippet(args, request)
	request.end_with(result)
