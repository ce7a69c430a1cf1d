# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Resources: calls each handler with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here. So does one that awaits
## something although its tool can be a step of a batch.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../../tools/resources/handlers.gd")
const _Request := preload("../../tools/request.gd")
const _Services := preload("../../editor/services.gd")
const _ListResources := preload("../../generated/tools/list_resources.gd")
const _ReadResource := preload("../../generated/tools/read_resource.gd")
const _WriteResource := preload("../../generated/tools/write_resource.gd")
const _ImportFiles := preload("../../generated/tools/import_files.gd")

var _handlers: _Handlers


func _init(services: _Services) -> void:
	_handlers = _Handlers.new(services)


func godot_list_resources(json: Dictionary, request: _Request) -> void:
	var args := _ListResources._Args.from_json(json)
	var result: _ListResources._Result = await _handlers.godot_list_resources(args, request)
	request.end_with(result)


func godot_read_resource(json: Dictionary, request: _Request) -> void:
	var args := _ReadResource._Args.from_json(json)
	var result: _ReadResource._Result = await _handlers.godot_read_resource(args, request)
	request.end_with(result)


func godot_write_resource(json: Dictionary, request: _Request) -> void:
	var args := _WriteResource._Args.from_json(json)
	var result: _WriteResource._Result = await _handlers.godot_write_resource(args, request)
	request.end_with(result)


func godot_import_files(json: Dictionary, request: _Request) -> void:
	var args := _ImportFiles._Args.from_json(json)
	var result: _ImportFiles._Result = await _handlers.godot_import_files(args, request)
	request.end_with(result)
