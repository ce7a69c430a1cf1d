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

func _init(_services: _Services) -> void:
	pass
func godot_list_resources(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_list_resources(request)
func godot_read_resource(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_read_resource(request)
func godot_write_resource(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_write_resource(request)
func godot_import_files(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_import_files(request)
