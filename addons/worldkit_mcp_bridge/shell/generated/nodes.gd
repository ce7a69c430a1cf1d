# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Creating nodes and setting properties: calls each handler with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here. So does one that awaits
## something although its tool can be a step of a batch.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../../tools/nodes/handlers.gd")
const _Request := preload("../../tools/request.gd")
const _Services := preload("../../editor/services.gd")
const _CreateNode := preload("../../generated/tools/create_node.gd")
const _SetProperty := preload("../../generated/tools/set_property.gd")

var _handlers: _Handlers


func _init(services: _Services) -> void:
	_handlers = _Handlers.new(services)


func godot_create_node(json: Dictionary, request: _Request) -> void:
	var args := _CreateNode._Args.from_json(json)
	var result: _CreateNode._Result = _handlers.godot_create_node(args, request)
	request.end_with(result)


func godot_set_property(json: Dictionary, request: _Request) -> void:
	var args := _SetProperty._Args.from_json(json)
	var result: _SetProperty._Result = _handlers.godot_set_property(args, request)
	request.end_with(result)
