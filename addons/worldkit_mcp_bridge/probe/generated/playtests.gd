# Generated from schema/ by `bun run codegen`. Do not edit.
extends RefCounted
## Calls each handler of probe/handlers/playtests.gd with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../handlers/playtests.gd")
const _Request := preload("../runtime/request.gd")
const _RunScript := preload("../../generated/probe_calls/run_script.gd")

var _handlers := _Handlers.new()


func run_script(json: Dictionary, request: _Request) -> void:
	var args := _RunScript._Args.from_json(json)
	var result: _RunScript._Result = await _handlers.run_script(args, request)
	request.end_with(result)
