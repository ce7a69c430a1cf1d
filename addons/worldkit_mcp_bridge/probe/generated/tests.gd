# Generated from schema/ by `bun run codegen`. Do not edit.
extends RefCounted
## Calls each handler of probe/handlers/tests.gd with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../handlers/tests.gd")
const _Request := preload("../runtime/request.gd")
const _StartTests := preload("../../generated/probe_calls/start_tests.gd")

var _handlers := _Handlers.new()


func start_tests(json: Dictionary, request: _Request) -> void:
	var args := _StartTests._Args.from_json(json)
	var result: _StartTests._Result = await _handlers.start_tests(args, request)
	request.end_with(result)
