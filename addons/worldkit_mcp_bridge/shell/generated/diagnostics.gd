# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Checks, logs and the class reference: calls each handler with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here. So does one that awaits
## something although its tool can be a step of a batch.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../../tools/diagnostics/handlers.gd")
const _Request := preload("../../tools/request.gd")
const _Services := preload("../../editor/services.gd")
const _Check := preload("../../generated/tools/check.gd")
const _GetClass := preload("../../generated/tools/get_class.gd")
const _GetLogs := preload("../../generated/tools/get_logs.gd")

func _init(_services: _Services) -> void:
	pass
func godot_check(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_check(request)
func godot_get_class(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_get_class(request)
func godot_get_logs(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_get_logs(request)
func godot_get_logs_in_game(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_get_logs_in_game(request)
