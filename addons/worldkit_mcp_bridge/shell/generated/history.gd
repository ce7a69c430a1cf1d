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

func _init(_services: _Services) -> void:
	pass
func godot_batch(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_batch(request)
func godot_undo(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_undo(request)
