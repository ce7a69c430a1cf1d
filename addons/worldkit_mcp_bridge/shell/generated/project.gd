# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Files and settings: calls each handler with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here. So does one that awaits
## something although its tool can be a step of a batch.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../../tools/project/handlers.gd")
const _Request := preload("../../tools/request.gd")
const _Services := preload("../../editor/services.gd")
const _MoveFile := preload("../../generated/tools/move_file.gd")
const _DeleteFile := preload("../../generated/tools/delete_file.gd")
const _SetSetting := preload("../../generated/tools/set_setting.gd")

func _init(_services: _Services) -> void:
	pass
func godot_move_file(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_move_file(request)
func godot_delete_file(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_delete_file(request)
func godot_set_setting(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_set_setting(request)
