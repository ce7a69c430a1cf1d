# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Batches, undo and history: calls each handler with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here. So does one that awaits
## something although its tool can be a step of a batch.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../../tools/history/handlers.gd")
const _Request := preload("../../tools/request.gd")
const _Services := preload("../../editor/services.gd")
const _Batch := preload("../../generated/tools/batch.gd")
const _Undo := preload("../../generated/tools/undo.gd")
const _GetHistory := preload("../../generated/tools/get_history.gd")
const _Revert := preload("../../generated/tools/revert.gd")

var _handlers: _Handlers


func _init(services: _Services) -> void:
	_handlers = _Handlers.new(services)


func godot_batch(json: Dictionary, request: _Request) -> void:
	var args := _Batch._Args.from_json(json)
	var result: _Batch._Result = await _handlers.godot_batch(args, request)
	request.end_with(result)


func godot_undo(json: Dictionary, request: _Request) -> void:
	var args := _Undo._Args.from_json(json)
	var result: _Undo._Result = await _handlers.godot_undo(args, request)
	request.end_with(result)


func godot_get_history(json: Dictionary, request: _Request) -> void:
	var args := _GetHistory._Args.from_json(json)
	var result: _GetHistory._Result = await _handlers.godot_get_history(args, request)
	request.end_with(result)


func godot_revert(json: Dictionary, request: _Request) -> void:
	var args := _Revert._Args.from_json(json)
	var result: _Revert._Result = await _handlers.godot_revert(args, request)
	request.end_with(result)
