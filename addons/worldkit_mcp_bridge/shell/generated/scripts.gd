# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Writing, attaching and running scripts: calls each handler with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here. So does one that awaits
## something although its tool can be a step of a batch.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../../tools/scripts/handlers.gd")
const _Request := preload("../../tools/request.gd")
const _Services := preload("../../editor/services.gd")
const _WriteScript := preload("../../generated/tools/write_script.gd")
const _WriteFile := preload("../../generated/tools/write_file.gd")
const _AttachScript := preload("../../generated/tools/attach_script.gd")
const _RunScriptSnippet := preload("../../generated/tools/run_script_snippet.gd")

var _handlers: _Handlers


func _init(services: _Services) -> void:
	_handlers = _Handlers.new(services)


func godot_write_script(json: Dictionary, request: _Request) -> void:
	var args := _WriteScript._Args.from_json(json)
	var result: _WriteScript._Result = await _handlers.godot_write_script(args, request)
	request.end_with(result)


func godot_write_file(json: Dictionary, request: _Request) -> void:
	var args := _WriteFile._Args.from_json(json)
	var result: _WriteFile._Result = await _handlers.godot_write_file(args, request)
	request.end_with(result)


func godot_attach_script(json: Dictionary, request: _Request) -> void:
	var args := _AttachScript._Args.from_json(json)
	var result: _AttachScript._Result = _handlers.godot_attach_script(args, request)
	request.end_with(result)


func godot_run_script_snippet(json: Dictionary, request: _Request) -> void:
	var args := _RunScriptSnippet._Args.from_json(json)
	var result: _RunScriptSnippet._Result = await _handlers.godot_run_script_snippet(args, request)
	request.end_with(result)


func godot_run_script_snippet_in_game(json: Dictionary, request: _Request) -> void:
	var args := _RunScriptSnippet._Args.from_json(json)
	var result: _RunScriptSnippet._Result = await _handlers.godot_run_script_snippet_in_game(args, request)
	request.end_with(result)
