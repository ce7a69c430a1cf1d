# Generated from schema/ by `bun run codegen`. Do not edit.
extends RefCounted
## Calls each handler of probe/handlers/ui.gd with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../handlers/ui.gd")
const _Request := preload("../runtime/request.gd")
const _GetUi := preload("../../generated/tools/get_ui.gd")

var _handlers := _Handlers.new()


func godot_get_ui(json: Dictionary, request: _Request) -> void:
	var args := _GetUi._Args.from_json(json)
	var result: _GetUi._Result = await _handlers.godot_get_ui(args, request)
	request.end_with(result)
