# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The running game: calls each handler with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here. So does one that awaits
## something although its tool can be a step of a batch.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../../tools/game/handlers.gd")
const _Request := preload("../../tools/request.gd")
const _Services := preload("../../editor/services.gd")
const _Play := preload("../../generated/tools/play.gd")
const _Stop := preload("../../generated/tools/stop.gd")
const _Step := preload("../../generated/tools/step.gd")
const _Playtest := preload("../../generated/tools/playtest.gd")
const _Explore := preload("../../generated/tools/explore.gd")
const _Debug := preload("../../generated/tools/debug.gd")

var _handlers: _Handlers


func _init(services: _Services) -> void:
	_handlers = _Handlers.new(services)


func godot_play(json: Dictionary, request: _Request) -> void:
	var args := _Play._Args.from_json(json)
	var result: _Play._Result = await _handlers.godot_play(args, request)
	request.end_with(result)


func godot_stop(json: Dictionary, request: _Request) -> void:
	var args := _Stop._Args.from_json(json)
	var result: _Stop._Result = await _handlers.godot_stop(args, request)
	request.end_with(result)


func godot_step(json: Dictionary, request: _Request) -> void:
	var args := _Step._Args.from_json(json)
	var result: _Step._Result = await _handlers.godot_step(args, request)
	request.end_with(result)


func godot_playtest(json: Dictionary, request: _Request) -> void:
	var args := _Playtest._Args.from_json(json)
	var result: _Playtest._Result = await _handlers.godot_playtest(args, request)
	request.end_with(result)


func godot_explore(json: Dictionary, request: _Request) -> void:
	var args := _Explore._Args.from_json(json)
	var result: _Explore._Result = await _handlers.godot_explore(args, request)
	request.end_with(result)


func godot_debug(json: Dictionary, request: _Request) -> void:
	var args := _Debug._Args.from_json(json)
	var result: _Debug._Result = await _handlers.godot_debug(args, request)
	request.end_with(result)
