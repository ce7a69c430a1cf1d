# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Status and selection: calls each handler with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here. So does one that awaits
## something although its tool can be a step of a batch.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../../tools/core/handlers.gd")
const _Request := preload("../../tools/request.gd")
const _Services := preload("../../editor/services.gd")
const _Status := preload("../../generated/tools/status.gd")
const _SceneSummary := preload("../../generated/tools/scene_summary.gd")
const _SelectedNodes := preload("../../generated/tools/selected_nodes.gd")
const _SelectNode := preload("../../generated/tools/select_node.gd")

func _init(_services: _Services) -> void:
	pass
func worldkit_status(_json: Dictionary, request: _Request) -> void:
	await _Handlers.worldkit_status(request)
func worldkit_scene_summary(_json: Dictionary, request: _Request) -> void:
	await _Handlers.worldkit_scene_summary(request)
func worldkit_selected_nodes(_json: Dictionary, request: _Request) -> void:
	await _Handlers.worldkit_selected_nodes(request)
func worldkit_select_node(_json: Dictionary, request: _Request) -> void:
	await _Handlers.worldkit_select_node(request)
