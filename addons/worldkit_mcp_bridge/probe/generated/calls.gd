# Generated from schema/ by `bun run codegen`. Do not edit.
extends RefCounted
## Calls each handler of probe/handlers/calls.gd with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../handlers/calls.gd")
const _Request := preload("../runtime/request.gd")
const _CallMethod := preload("../../generated/tools/call_method.gd")

var _handlers := _Handlers.new()


func godot_call_method(json: Dictionary, request: _Request) -> void:
	var args := _CallMethod._Args.from_json(json)
	var result: _CallMethod._Result = await _handlers.godot_call_method(args, request)
	request.end_with(result)
