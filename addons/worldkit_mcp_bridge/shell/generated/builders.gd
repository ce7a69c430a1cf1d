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

func _init(_services: _Services) -> void:
	pass
func godot_build_tile_set(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_build_tile_set(request)
func godot_build_mesh_library(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_build_mesh_library(request)
func godot_build_sprite_frames(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_build_sprite_frames(request)
func godot_build_state_machine(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_build_state_machine(request)
func godot_fit_collision_shape(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_fit_collision_shape(request)
func godot_bake_navigation(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_bake_navigation(request)
