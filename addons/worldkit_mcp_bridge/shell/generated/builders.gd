# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Building resources for a world: calls each handler with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here. So does one that awaits
## something although its tool can be a step of a batch.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../../tools/builders/handlers.gd")
const _Request := preload("../../tools/request.gd")
const _Services := preload("../../editor/services.gd")
const _BuildTileSet := preload("../../generated/tools/build_tile_set.gd")
const _BuildMeshLibrary := preload("../../generated/tools/build_mesh_library.gd")
const _BuildSpriteFrames := preload("../../generated/tools/build_sprite_frames.gd")
const _BuildStateMachine := preload("../../generated/tools/build_state_machine.gd")
const _FitCollisionShape := preload("../../generated/tools/fit_collision_shape.gd")
const _BakeNavigation := preload("../../generated/tools/bake_navigation.gd")

var _handlers: _Handlers


func _init(services: _Services) -> void:
	_handlers = _Handlers.new(services)


func godot_build_tile_set(json: Dictionary, request: _Request) -> void:
	var args := _BuildTileSet._Args.from_json(json)
	var result: _BuildTileSet._Result = _handlers.godot_build_tile_set(args, request)
	request.end_with(result)


func godot_build_mesh_library(json: Dictionary, request: _Request) -> void:
	var args := _BuildMeshLibrary._Args.from_json(json)
	var result: _BuildMeshLibrary._Result = _handlers.godot_build_mesh_library(args, request)
	request.end_with(result)


func godot_build_sprite_frames(json: Dictionary, request: _Request) -> void:
	var args := _BuildSpriteFrames._Args.from_json(json)
	var result: _BuildSpriteFrames._Result = _handlers.godot_build_sprite_frames(args, request)
	request.end_with(result)


func godot_build_state_machine(json: Dictionary, request: _Request) -> void:
	var args := _BuildStateMachine._Args.from_json(json)
	var result: _BuildStateMachine._Result = _handlers.godot_build_state_machine(args, request)
	request.end_with(result)


func godot_fit_collision_shape(json: Dictionary, request: _Request) -> void:
	var args := _FitCollisionShape._Args.from_json(json)
	var result: _FitCollisionShape._Result = _handlers.godot_fit_collision_shape(args, request)
	request.end_with(result)


func godot_bake_navigation(json: Dictionary, request: _Request) -> void:
	var args := _BakeNavigation._Args.from_json(json)
	var result: _BakeNavigation._Result = await _handlers.godot_bake_navigation(args, request)
	request.end_with(result)
