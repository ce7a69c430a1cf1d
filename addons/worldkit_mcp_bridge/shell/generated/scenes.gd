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

var _handlers: _Handlers


func _init(services: _Services) -> void:
	_handlers = _Handlers.new(services)


func godot_create_scene(json: Dictionary, request: _Request) -> void:
	var args := _CreateScene._Args.from_json(json)
	var result: _CreateScene._Result = await _handlers.godot_create_scene(args, request)
	request.end_with(result)


func godot_open_scene(json: Dictionary, request: _Request) -> void:
	var args := _OpenScene._Args.from_json(json)
	var result: _OpenScene._Result = await _handlers.godot_open_scene(args, request)
	request.end_with(result)


func godot_save_scene(json: Dictionary, request: _Request) -> void:
	var args := _SaveScene._Args.from_json(json)
	var result: _SaveScene._Result = await _handlers.godot_save_scene(args, request)
	request.end_with(result)


func godot_get_changes(json: Dictionary, request: _Request) -> void:
	var args := _GetChanges._Args.from_json(json)
	var result: _GetChanges._Result = await _handlers.godot_get_changes(args, request)
	request.end_with(result)
