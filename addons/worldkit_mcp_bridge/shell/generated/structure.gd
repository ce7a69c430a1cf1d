# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Changing the tree: calls each handler with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here. So does one that awaits
## something although its tool can be a step of a batch.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../../tools/structure/handlers.gd")
const _Request := preload("../../tools/request.gd")
const _Services := preload("../../editor/services.gd")
const _MoveNode := preload("../../generated/tools/move_node.gd")
const _DeleteNode := preload("../../generated/tools/delete_node.gd")
const _ConnectSignal := preload("../../generated/tools/connect_signal.gd")

func _init(_services: _Services) -> void:
	pass
func godot_move_node(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_move_node(request)
func godot_delete_node(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_delete_node(request)
func godot_connect_signal(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_connect_signal(request)
