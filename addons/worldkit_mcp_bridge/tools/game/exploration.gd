@tool
extends RefCounted
## One call's share of a search: plays, and shrinks and confirms what the plays have met.

const _Activity := preload("../../editor/state/activity.gd")
const _Autosave := preload("autosave.gd")
const Codes := preload("../../generated/codes.gd")
const _Episode := preload("../../generated/types/episode.gd")
const _EpisodeOutcome := preload("../../generated/types/episode_outcome.gd")
const _Kind := preload("../../generated/types/enums.gd")._FindingKind
const _Lead := preload("search/lead.gd")
const Limits := preload("../../generated/limits.gd")
const _Play := preload("../../editor/play/play.gd")
const _PlaytestPlan := preload("../../generated/types/playtest_plan.gd")
const PlaytestRunner := preload("playtest_runner.gd")
const _Request := preload("../request.gd")
const _Results := preload("../../editor/play/results.gd")
const _Search := preload("search/search.gd")
const _SearchGame := preload("search_game.gd")
const _Trail := preload("search/trail.gd")

## Kept back from the call's time: for starting a game and replaying in it, and for the answer.
const CONFIRMING_MSEC := 8000
## The part of it that may go by before a replay has begun.
const REPLAY_MSEC := 4000
const OFFERS := 8

## The files that Play saved.
var saved := PackedStringArray()

var _search: _Search
var _request: _Request
var _play: _Play
var _activity: _Activity
var _autosave: _Autosave
## Null while none runs.
var _game: _SearchGame


func _init(
	search: _Search, request: _Request, play: _Play, activity: _Activity, autosave: _Autosave
) -> void:
	_search = search
	_request = request
	_play = play
	_activity = activity
	_autosave = autosave


## Searches for so long. What has been met by then is followed up in the rest of the call's time.
func run(msec: int) -> void:
	var start := Time.get_ticks_msec()
	# The time counts from then, or a game that is slow to start would never be played.
	await _open_game()
	var end := mini(Time.get_ticks_msec() + msec, _request.deadline_msec - CONFIRMING_MSEC)
	while not _request.failed and (_search.leads or not _search.is_over()):
		var has_time := Time.get_ticks_msec() < end and not _search.is_over()
		var is_due := _search.queue.is_empty() or not has_time
		if _search.leads and (is_due or _search.leads[0].incident == null):
			if not await _follow_up(_search.leads[0]):
				break
		elif has_time:
			await _play_on(end - Time.get_ticks_msec())
		else:
			break
		var news := "%d states, %d finding(s)" % [_search.archive.size(), _search.findings.size()]
		_request.report_progress(Time.get_ticks_msec() - start, 0, news)
	_close_game()


func _play_on(msec: int) -> void:
	_search.fill_queue()
	var episodes: Array[_Episode] = []
	episodes.assign(_search.queue.map(func(it: _Search._Play) -> _Episode: return it.episode))
	for outcome in await _outcomes_of(episodes, _Lead.GOAL, msec):
		_search.take(outcome)


# False if it has to wait for the next call.
func _follow_up(lead: _Lead) -> bool:
	while lead.has_effort_left() and _spare_msec(lead) > 0 and not _request.failed:
		var trails := lead.shrinker.offer(OFFERS)
		if trails.is_empty():
			break
		await _try_all(lead, trails)
	# A route that is longer than it need be is better than none.
	if _request.failed or _spare_msec(lead) <= (0 if lead.incident != null else -REPLAY_MSEC):
		return false
	var playtest := await _confirmed(lead, lead.shrinker.trail)
	if playtest.is_empty() and lead.first_trail != lead.shrinker.trail and not _request.failed:
		lead.effort = _Lead.EFFORT << 8
		lead.shrinker.trail = lead.first_trail
		return true
	if _request.failed or (playtest.is_empty() and _spare_msec(lead) < -REPLAY_MSEC):
		return false
	_search.settle(lead, playtest)
	if playtest:
		_list(lead, playtest)
	return true


func _try_all(lead: _Lead, trails: Array[_Trail]) -> void:
	var episodes: Array[_Episode] = []
	episodes.assign(trails.map(lead.episode_of.bind(_search.moves)))
	var outcomes := await _outcomes_of(episodes, lead.key(), _spare_msec(lead))
	for index in outcomes.size():
		var outcome := outcomes[index]
		lead.effort += outcome.frames + (_Lead.START_EFFORT if outcome.has_ended else 0)
		_search.frames += outcome.frames
		var played := _search.moves.without_misses(trails[index], outcome.missed_clicks)
		if lead.try(index, played, outcome):
			return
	lead.shrinker.reject(outcomes.size())


# The arguments of godot_playtest, if they show the same in a new process.
func _confirmed(lead: _Lead, trail: _Trail) -> Dictionary:
	_close_game()
	var plan := _PlaytestPlan.from_json({})
	plan.scene_path = _search.args.scene_path
	plan.seed = _search.args.seed
	var test := lead.to_playtest(trail, plan, _search.args.explore_aims.goal, _search.moves)
	var playtest := test.to_json()
	test.headless = true
	var part := _Request.new(_activity)
	part.become_part_of(_request)
	var runner := PlaytestRunner.new(part, _play, _activity, _autosave)
	runner.is_listed = false
	var result := await runner.run(test, null)
	if part.code in [Codes.CANCELLED, Codes.GAME_NOT_RUNNING, Codes.UNSAVED_CHANGES]:
		_request.fail(part.code, part.message)
	if part.code == Codes.GAME_HALTED and lead.is_kind(_Kind.ERROR) and lead.incident.frame == 0:
		_search.is_stuck = true
	return playtest if lead.is_shown_by(result, part.code) else {}


func _outcomes_of(episodes: Array[_Episode], wanted: String, msec: int) -> Array[_EpisodeOutcome]:
	var due := Time.get_ticks_msec() + msec
	if not await _open_game():
		return []
	var outcomes := await _game.play(episodes, wanted, due - Time.get_ticks_msec())
	if _game.has_ended:
		_game = null
	return outcomes


func _open_game() -> bool:
	if _game == null:
		_game = _SearchGame.new(_request, _play, _activity, _autosave)
		await _game.begin(_search)
		saved += _game.saved
	return not _request.failed


func _close_game() -> void:
	if _game != null:
		_game.stop_own_game()
		_game = null


func _spare_msec(lead: _Lead) -> int:
	var stall := Limits.GAME_STALL_MS if lead.is_kind(_Kind.HANG) else 0
	return _request.deadline_msec - Time.get_ticks_msec() - CONFIRMING_MSEC - stall


func _list(lead: _Lead, playtest: Dictionary) -> void:
	var entry := _Results._Entry.new()
	entry.playtest = playtest
	entry.has_passed = lead.incident == null
	entry.kind = _Results._Kind.ROUTE if entry.has_passed else _Results._Kind.FINDING
	entry.name = "Route through " + _search.args.scene_path if entry.has_passed else lead.key()
	entry.message = "It reaches the goal in %d frames." % lead.shrinker.trail.frames
	if lead.incident != null:
		entry.message = lead.incident.message
		entry.path = lead.incident.path
		entry.line = lead.incident.line
	_play.results.add(entry)
