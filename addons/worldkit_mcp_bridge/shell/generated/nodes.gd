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

func _init(_services: _Services) -> void:
	pass
func godot_create_node(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_create_node(request)
func godot_set_property(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_set_property(request)
