# Generated from schema/ by `bun run codegen`. Do not edit.
extends RefCounted
## Calls each handler of probe/handlers/nodes.gd with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../handlers/nodes.gd")
const _Request := preload("../runtime/request.gd")
const _SetProperty := preload("../../generated/tools/set_property.gd")

var _handlers := _Handlers.new()


func godot_set_property(json: Dictionary, request: _Request) -> void:
	var args := _SetProperty._Args.from_json(json)
	var result: _SetProperty._Result = await _handlers.godot_set_property(args, request)
	request.end_with(result)
