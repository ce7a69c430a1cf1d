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
const _Debug := preload("../../generated/tools/debug.gd")
const _Screenshot := preload("../../generated/tools/screenshot.gd")

func _init(_services: _Services) -> void:
	pass
func godot_play(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_play(request)
func godot_stop(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_stop(request)
func godot_step(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_step(request)
func godot_playtest(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_playtest(request)
func godot_debug(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_debug(request)
func godot_screenshot(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_screenshot(request)
