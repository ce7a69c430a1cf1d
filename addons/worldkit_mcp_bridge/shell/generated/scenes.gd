# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Scenes and changes: calls each handler with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here. So does one that awaits
## something although its tool can be a step of a batch.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../../tools/scenes/handlers.gd")
const _Request := preload("../../tools/request.gd")
const _Services := preload("../../editor/services.gd")
const _CreateScene := preload("../../generated/tools/create_scene.gd")
const _OpenScene := preload("../../generated/tools/open_scene.gd")
const _SaveScene := preload("../../generated/tools/save_scene.gd")
const _GetChanges := preload("../../generated/tools/get_changes.gd")

func _init(_services: _Services) -> void:
	pass
func godot_create_scene(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_create_scene(request)
func godot_open_scene(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_open_scene(request)
func godot_save_scene(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_save_scene(request)
func godot_get_changes(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_get_changes(request)
