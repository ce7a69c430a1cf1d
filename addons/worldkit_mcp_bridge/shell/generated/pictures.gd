# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Pictures: calls each handler with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here. So does one that awaits
## something although its tool can be a step of a batch.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../../tools/pictures/handlers.gd")
const _Request := preload("../../tools/request.gd")
const _Services := preload("../../editor/services.gd")
const _Screenshot := preload("../../generated/tools/screenshot.gd")

var _handlers: _Handlers


func _init(services: _Services) -> void:
	_handlers = _Handlers.new(services)


func godot_screenshot(json: Dictionary, request: _Request) -> void:
	var args := _Screenshot._Args.from_json(json)
	var result: _Screenshot._Result = await _handlers.godot_screenshot(args, request)
	request.end_with(result)
