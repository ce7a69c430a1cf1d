@tool
extends "launcher.gd"
## The game in which a search plays, until it dies, hangs or is stopped.

const _BeginSearch := preload("../../generated/probe_calls/begin_search.gd")
const _Episode := preload("../../generated/types/episode.gd")
const _EpisodeOutcome := preload("../../generated/types/episode_outcome.gd")
const _GameError := preload("../../generated/types/game_error.gd")
const _Incident := preload("../../generated/types/incident.gd")
const _Kind := preload("../../generated/types/enums.gd")._FindingKind
const _PlayEpisodes := preload("../../generated/probe_calls/play_episodes.gd")
const _Search := preload("search/search.gd")
const SearchCalls := preload("../../editor/generated/search_calls.gd")
const _Trail := preload("search/trail.gd")

const ENDINGS: Array[String] = [Codes.GAME_QUIT, Codes.GAME_CRASHED, Codes.GAME_UNRESPONSIVE]

## It has died or hung, which is the outcome of its last play.
var has_ended := false

var _search: _Search


static func _blank_outcome() -> _EpisodeOutcome:
	return _EpisodeOutcome.new(0, false, false, false, [], [], [], "", 0, [], "", {})


func begin(search: _Search) -> bool:
	_search = search
	options.is_test = true
	options.is_frozen = true
	options.is_headless = true
	options.may_restart = true
	options.ignores_errors = true
	options.random_seed = search.args.seed
	user_data = _UserData.COPY
	if not (await launch(search.args.scene_path) and await conversation.open()):
		return false
	search.args.scene_path = scene_path
	var errors := conversation.run.logs.take_errors()
	var asked := _BeginSearch._Args.new(
		search.args.explore_aims, search.args.actions, search.controls != null
	)
	var told := await SearchCalls.begin_search(conversation, asked)
	if told != null and search.controls == null:
		search.begin(told)
		search.has_start_errors = not errors.is_empty()
		for error in errors:
			if error.path:
				search.follow_up(_incident_of(error), _Trail.new([], 1), _blank_outcome())
	return told != null


## The outcomes of the first few of [param episodes]: until the time given, one that has what is
## [param wanted], or the game's end.
func play(episodes: Array[_Episode], wanted: String, msec: int) -> Array[_EpisodeOutcome]:
	var trouble := _Reply.new()
	var talk := _Conversation.new(_request, _play, trouble)
	talk.gives_advice = false
	talk.stall_msec = _search.stall_msec
	var outcomes: Array[_EpisodeOutcome] = []
	if await talk.open():
		var ignored := _search.archive.values.ignored
		var asked := _PlayEpisodes._Args.new(
			episodes, ignored, _search.known, wanted, _search.may_crash, msec
		)
		await SearchCalls.play_episodes(talk, asked)
		outcomes.assign(talk.run.notes.map(_EpisodeOutcome.from_json))
	if trouble.failed and trouble.code not in ENDINGS:
		_request.fail(trouble.code, trouble.message, trouble.data)
	elif trouble.failed:
		has_ended = true
		stop_own_game()
		# The last notes of a crashed game are lost unless it took care, so these are played again.
		if trouble.code == Codes.GAME_CRASHED and not _search.may_crash:
			_search.may_crash = true
			return []
		if outcomes.size() < episodes.size():
			outcomes.append(_last_outcome(episodes[outcomes.size()], talk, trouble))
	return outcomes


func _last_outcome(episode: _Episode, talk: _Conversation, trouble: _Reply) -> _EpisodeOutcome:
	var outcome := _blank_outcome()
	outcome.has_ended = true
	outcome.has_logged = not talk.run.logs.take_errors().is_empty()
	outcome.frames = episode.frames
	if trouble.code == Codes.GAME_CRASHED:
		outcome.incidents.append(
			_Incident.new(_Kind.CRASH, "crash", "The game's process dies.", outcome.frames)
		)
		return outcome
	if talk.run.last_words:
		outcome.frames = clampi(
			_PlayEpisodes._Result.from_json(talk.run.last_words).frame, 1, episode.frames
		)
	if trouble.code == Codes.GAME_UNRESPONSIVE:
		var hang := _Incident.new(
			_Kind.HANG, "hang", "The game is blocked in the engine.", outcome.frames
		)
		if talk.run.stuck_in != null:
			hang.path = talk.run.stuck_in.path
			hang.line = talk.run.stuck_in.line
			hang.key = "hang %s %s" % [hang.path, talk.run.stuck_in.function]
			hang.message = "The game does not come back from %s." % talk.run.stuck_in.function
		outcome.incidents.append(hang)
	return outcome


static func _incident_of(error: _GameError) -> _Incident:
	var incident := _Incident.new(
		_Kind.ERROR, "error %s:%d" % [error.path, error.line], error.message, 0
	)
	incident.path = error.path
	incident.line = error.line
	return incident
