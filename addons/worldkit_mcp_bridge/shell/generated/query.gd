# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Reading the scene: calls each handler with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here. So does one that awaits
## something although its tool can be a step of a batch.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../../tools/query/handlers.gd")
const _Request := preload("../../tools/request.gd")
const _Services := preload("../../editor/services.gd")
const _GetSceneTree := preload("../../generated/tools/get_scene_tree.gd")
const _FindNodes := preload("../../generated/tools/find_nodes.gd")
const _GetNode := preload("../../generated/tools/get_node.gd")
const _GetSelection := preload("../../generated/tools/get_selection.gd")

func _init(_services: _Services) -> void:
	pass
func godot_get_scene_tree(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_get_scene_tree(request)
func godot_find_nodes(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_find_nodes(request)
func godot_get_node(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_get_node(request)
func godot_get_selection(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_get_selection(request)
