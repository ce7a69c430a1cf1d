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

var _handlers: _Handlers


func _init(services: _Services) -> void:
	_handlers = _Handlers.new(services)


func worldkit_status(json: Dictionary, request: _Request) -> void:
	var args := _Status._Args.from_json(json)
	var result: _Status._Result = await _handlers.worldkit_status(args, request)
	request.end_with(result)


func worldkit_scene_summary(json: Dictionary, request: _Request) -> void:
	var args := _SceneSummary._Args.from_json(json)
	var result: _SceneSummary._Result = await _handlers.worldkit_scene_summary(args, request)
	request.end_with(result)


func worldkit_selected_nodes(json: Dictionary, request: _Request) -> void:
	var args := _SelectedNodes._Args.from_json(json)
	var result: _SelectedNodes._Result = await _handlers.worldkit_selected_nodes(args, request)
	request.end_with(result)


func worldkit_select_node(json: Dictionary, request: _Request) -> void:
	var args := _SelectNode._Args.from_json(json)
	var result: _SelectNode._Result = await _handlers.worldkit_select_node(args, request)
	request.end_with(result)
