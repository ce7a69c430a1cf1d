# Generated from schema/ by `bun run codegen`. Do not edit.
extends RefCounted
## Calls each handler of probe/handlers/space.gd with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../handlers/space.gd")
const _Request := preload("../runtime/request.gd")
const _QuerySpace := preload("../../generated/tools/query_space.gd")

var _handlers := _Handlers.new()


func godot_query_space(json: Dictionary, request: _Request) -> void:
	var args := _QuerySpace._Args.from_json(json)
	var result: _QuerySpace._Result = await _handlers.godot_query_space(args, request)
	request.end_with(result)
