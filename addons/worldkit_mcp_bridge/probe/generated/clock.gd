# Generated from schema/ by `bun run codegen`. Do not edit.
extends RefCounted
## Calls each handler of probe/handlers/clock.gd with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../handlers/clock.gd")
const _Request := preload("../runtime/request.gd")
const _Status := preload("../../generated/probe_calls/status.gd")
const _SetFrozen := preload("../../generated/probe_calls/set_frozen.gd")
const _Finish := preload("../../generated/probe_calls/finish.gd")

var _handlers := _Handlers.new()


func status(json: Dictionary, request: _Request) -> void:
	var args := _Status._Args.from_json(json)
	var result: _Status._Result = await _handlers.status(args, request)
	request.end_with(result)


func set_frozen(json: Dictionary, request: _Request) -> void:
	var args := _SetFrozen._Args.from_json(json)
	var result: _SetFrozen._Result = await _handlers.set_frozen(args, request)
	request.end_with(result)


func finish(json: Dictionary, request: _Request) -> void:
	var args := _Finish._Args.from_json(json)
	var result: _Finish._Result = await _handlers.finish(args, request)
	request.end_with(result)
