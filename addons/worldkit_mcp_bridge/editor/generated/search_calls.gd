# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Asks the handlers of probe/handlers/search.gd. The result is null after a failure.

const _Conversation := preload("../play/conversation.gd")
const _BeginSearch := preload("../../generated/probe_calls/begin_search.gd")
const _PlayEpisodes := preload("../../generated/probe_calls/play_episodes.gd")


## Checks the aims, and tells what the game can be played with.
static func begin_search(conversation: _Conversation, args: _BeginSearch._Args) -> _BeginSearch._Result:
	var answer := await conversation.ask("search", "begin_search", args.to_json())
	return null if answer == null else _BeginSearch._Result.from_json(answer.data)


## Plays episodes. Each one's outcome is sent as a note when it is over. The last words are this result.
static func play_episodes(conversation: _Conversation, args: _PlayEpisodes._Args) -> _PlayEpisodes._Result:
	var answer := await conversation.ask("search", "play_episodes", args.to_json())
	return null if answer == null else _PlayEpisodes._Result.from_json(answer.data)
