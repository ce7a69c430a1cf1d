# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Reading the interface: calls each handler with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here. So does one that awaits
## something although its tool can be a step of a batch.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../../tools/ui/handlers.gd")
const _Request := preload("../../tools/request.gd")
const _Services := preload("../../editor/services.gd")
const _GetUi := preload("../../generated/tools/get_ui.gd")

var _handlers: _Handlers


func _init(services: _Services) -> void:
	_handlers = _Handlers.new(services)


func godot_get_ui(json: Dictionary, request: _Request) -> void:
	var args := _GetUi._Args.from_json(json)
	var result: _GetUi._Result = await _handlers.godot_get_ui(args, request)
	request.end_with(result)
