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

var _handlers: _Handlers


func _init(services: _Services) -> void:
	_handlers = _Handlers.new(services)


func godot_move_node(json: Dictionary, request: _Request) -> void:
	var args := _MoveNode._Args.from_json(json)
	var result: _MoveNode._Result = _handlers.godot_move_node(args, request)
	request.end_with(result)


func godot_delete_node(json: Dictionary, request: _Request) -> void:
	var args := _DeleteNode._Args.from_json(json)
	var result: _DeleteNode._Result = _handlers.godot_delete_node(args, request)
	request.end_with(result)


func godot_connect_signal(json: Dictionary, request: _Request) -> void:
	var args := _ConnectSignal._Args.from_json(json)
	var result: _ConnectSignal._Result = _handlers.godot_connect_signal(args, request)
	request.end_with(result)
