# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Exporting the game: calls each handler with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here. So does one that awaits
## something although its tool can be a step of a batch.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../../tools/ship/handlers.gd")
const _Request := preload("../../tools/request.gd")
const _Services := preload("../../editor/services.gd")
const _Export := preload("../../generated/tools/export.gd")

var _handlers: _Handlers


func _init(services: _Services) -> void:
	_handlers = _Handlers.new(services)


func godot_export(json: Dictionary, request: _Request) -> void:
	var args := _Export._Args.from_json(json)
	var result: _Export._Result = await _handlers.godot_export(args, request)
	request.end_with(result)
