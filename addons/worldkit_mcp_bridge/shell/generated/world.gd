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

func _init(_services: _Services) -> void:
	pass
func godot_paint_cells(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_paint_cells(request)
func godot_set_animation(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_set_animation(request)
func godot_scatter_nodes(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_scatter_nodes(request)
