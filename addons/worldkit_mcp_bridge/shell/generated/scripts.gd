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
const _AttachScript := preload("../../generated/tools/attach_script.gd")
const _RunScriptSnippet := preload("../../generated/tools/run_script_snippet.gd")

func _init(_services: _Services) -> void:
	pass
func godot_write_script(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_write_script(request)
func godot_attach_script(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_attach_script(request)
func godot_run_script_snippet(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_run_script_snippet(request)
func godot_run_script_snippet_in_game(_json: Dictionary, request: _Request) -> void:
	await _Handlers.godot_run_script_snippet_in_game(request)
