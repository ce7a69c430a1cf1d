# Generated from schema/ by `bun run codegen`. Do not edit.
extends RefCounted
## Calls each handler of probe/handlers/query.gd with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../handlers/query.gd")
const _Request := preload("../runtime/request.gd")
const _GetSceneTree := preload("../../generated/tools/get_scene_tree.gd")
const _FindNodes := preload("../../generated/tools/find_nodes.gd")
const _GetNode := preload("../../generated/tools/get_node.gd")

var _handlers := _Handlers.new()


func godot_get_scene_tree(json: Dictionary, request: _Request) -> void:
	var args := _GetSceneTree._Args.from_json(json)
	var result: _GetSceneTree._Result = await _handlers.godot_get_scene_tree(args, request)
	request.end_with(result)


func godot_find_nodes(json: Dictionary, request: _Request) -> void:
	var args := _FindNodes._Args.from_json(json)
	var result: _FindNodes._Result = await _handlers.godot_find_nodes(args, request)
	request.end_with(result)


func godot_get_node(json: Dictionary, request: _Request) -> void:
	var args := _GetNode._Args.from_json(json)
	var result: _GetNode._Result = await _handlers.godot_get_node(args, request)
	request.end_with(result)
