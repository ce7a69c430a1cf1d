# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Batches and undo: calls each handler with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here. So does one that awaits
## something although its tool can be a step of a batch.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../../tools/history/handlers.gd")
const _Request := preload("../../tools/request.gd")
const _Services := preload("../../editor/services.gd")
const _Batch := preload("../../generated/tools/batch.gd")
const _Undo := preload("../../generated/tools/undo.gd")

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
