# Generated from schema/ by `bun run codegen`. Do not edit.
extends RefCounted
## Calls each handler of probe/handlers/search.gd with its typed arguments.
##
## A handler that is missing, or has other types, fails to compile here.

@warning_ignore_start("redundant_await")

const _Handlers := preload("../handlers/search.gd")
const _Request := preload("../runtime/request.gd")
const _BeginSearch := preload("../../generated/probe_calls/begin_search.gd")
const _PlayEpisodes := preload("../../generated/probe_calls/play_episodes.gd")

var _handlers := _Handlers.new()


func begin_search(json: Dictionary, request: _Request) -> void:
	var args := _BeginSearch._Args.from_json(json)
	var result: _BeginSearch._Result = await _handlers.begin_search(args, request)
	request.end_with(result)


func play_episodes(json: Dictionary, request: _Request) -> void:
	var args := _PlayEpisodes._Args.from_json(json)
	var result: _PlayEpisodes._Result = await _handlers.play_episodes(args, request)
	request.end_with(result)
