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

var _handlers: _Handlers


func _init(services: _Services) -> void:
	_handlers = _Handlers.new(services)


func godot_move_file(json: Dictionary, request: _Request) -> void:
	var args := _MoveFile._Args.from_json(json)
	var result: _MoveFile._Result = await _handlers.godot_move_file(args, request)
	request.end_with(result)


func godot_delete_file(json: Dictionary, request: _Request) -> void:
	var args := _DeleteFile._Args.from_json(json)
	var result: _DeleteFile._Result = await _handlers.godot_delete_file(args, request)
	request.end_with(result)


func godot_set_setting(json: Dictionary, request: _Request) -> void:
	var args := _SetSetting._Args.from_json(json)
	var result: _SetSetting._Result = await _handlers.godot_set_setting(args, request)
	request.end_with(result)
