# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Cells, animation and placement: calls each handler with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here. So does one that awaits
## something although its tool can be a step of a batch.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../../tools/world/handlers.gd")
const _Request := preload("../../tools/request.gd")
const _Services := preload("../../editor/services.gd")
const _PaintCells := preload("../../generated/tools/paint_cells.gd")
const _SetAnimation := preload("../../generated/tools/set_animation.gd")
const _ScatterNodes := preload("../../generated/tools/scatter_nodes.gd")

var _handlers: _Handlers


func _init(services: _Services) -> void:
	_handlers = _Handlers.new(services)


func godot_paint_cells(json: Dictionary, request: _Request) -> void:
	var args := _PaintCells._Args.from_json(json)
	var result: _PaintCells._Result = _handlers.godot_paint_cells(args, request)
	request.end_with(result)


func godot_set_animation(json: Dictionary, request: _Request) -> void:
	var args := _SetAnimation._Args.from_json(json)
	var result: _SetAnimation._Result = _handlers.godot_set_animation(args, request)
	request.end_with(result)


func godot_scatter_nodes(json: Dictionary, request: _Request) -> void:
	var args := _ScatterNodes._Args.from_json(json)
	var result: _ScatterNodes._Result = _handlers.godot_scatter_nodes(args, request)
	request.end_with(result)
