# Generated from schema/ by `bun run codegen`. Do not edit.
extends RefCounted
## Calls each handler of probe/handlers/pictures.gd with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../handlers/pictures.gd")
const _Request := preload("../runtime/request.gd")
const _Screenshot := preload("../../generated/tools/screenshot.gd")

var _handlers := _Handlers.new()


func godot_screenshot(json: Dictionary, request: _Request) -> void:
	var args := _Screenshot._Args.from_json(json)
	var result: _Screenshot._Result = await _handlers.godot_screenshot(args, request)
	request.end_with(result)
