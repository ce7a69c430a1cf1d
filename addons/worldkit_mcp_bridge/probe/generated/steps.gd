# Generated from schema/ by `bun run codegen`. Do not edit.
extends RefCounted
## Calls each handler of probe/handlers/steps.gd with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../handlers/steps.gd")
const _Request := preload("../runtime/request.gd")
const _RunStep := preload("../../generated/probe_calls/run_step.gd")

var _handlers := _Handlers.new()


func run_step(json: Dictionary, request: _Request) -> void:
	var args := _RunStep._Args.from_json(json)
	var result: _RunStep._Result = await _handlers.run_step(args, request)
	request.end_with(result)
