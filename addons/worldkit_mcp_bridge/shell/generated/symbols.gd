# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Understanding and refactoring a game: calls each handler with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here. So does one that awaits
## something although its tool can be a step of a batch.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../../tools/symbols/handlers.gd")
const _Request := preload("../../tools/request.gd")
const _Services := preload("../../editor/services.gd")
const _GetOverview := preload("../../generated/tools/get_overview.gd")
const _Search := preload("../../generated/tools/search.gd")
const _RenameSymbol := preload("../../generated/tools/rename_symbol.gd")

var _handlers: _Handlers


func _init(services: _Services) -> void:
	_handlers = _Handlers.new(services)


func godot_get_overview(json: Dictionary, request: _Request) -> void:
	var args := _GetOverview._Args.from_json(json)
	var result: _GetOverview._Result = await _handlers.godot_get_overview(args, request)
	request.end_with(result)


func godot_search(json: Dictionary, request: _Request) -> void:
	var args := _Search._Args.from_json(json)
	var result: _Search._Result = await _handlers.godot_search(args, request)
	request.end_with(result)


func godot_rename_symbol(json: Dictionary, request: _Request) -> void:
	var args := _RenameSymbol._Args.from_json(json)
	var result: _RenameSymbol._Result = await _handlers.godot_rename_symbol(args, request)
	request.end_with(result)
