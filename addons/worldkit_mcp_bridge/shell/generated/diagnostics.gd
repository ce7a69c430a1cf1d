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

var _handlers: _Handlers


func _init(services: _Services) -> void:
	_handlers = _Handlers.new(services)


func godot_check(json: Dictionary, request: _Request) -> void:
	var args := _Check._Args.from_json(json)
	var result: _Check._Result = await _handlers.godot_check(args, request)
	request.end_with(result)


func godot_get_class(json: Dictionary, request: _Request) -> void:
	var args := _GetClass._Args.from_json(json)
	var result: _GetClass._Result = await _handlers.godot_get_class(args, request)
	request.end_with(result)


func godot_get_logs(json: Dictionary, request: _Request) -> void:
	var args := _GetLogs._Args.from_json(json)
	var result: _GetLogs._Result = await _handlers.godot_get_logs(args, request)
	request.end_with(result)


func godot_get_logs_in_game(json: Dictionary, request: _Request) -> void:
	var args := _GetLogs._Args.from_json(json)
	var result: _GetLogs._Result = await _handlers.godot_get_logs_in_game(args, request)
	request.end_with(result)
