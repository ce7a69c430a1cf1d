@tool
extends RefCounted
## One search of godot_explore, over all its calls: which plays come next, and what they have shown.
## All its choices follow from its seed.

const _Archive := preload("archive.gd")
const _BeginSearch := preload("../../../generated/probe_calls/begin_search.gd")
const _Episode := preload("../../../generated/types/episode.gd")
const _EpisodeOutcome := preload("../../../generated/types/episode_outcome.gd")
const _Explore := preload("../../../generated/tools/explore.gd")
const _Incident := preload("../../../generated/types/incident.gd")
const _Kind := preload("../../../generated/types/enums.gd")._FindingKind
const _Lead := preload("lead.gd")
const Limits := preload("../../../generated/limits.gd")
const _Moves := preload("moves.gd")
const _State := _Archive._State
const _Trail := preload("trail.gd")

## The game waits for the editor between two batches.
const BATCH := 8
const IDLE_FRAMES := 600
## How often a fault that does not repeat in a new process is followed up.
const TRIES := 2
## Added to the picks of a state from which the game died.
const PENALTY := 6

var args: _Explore._Args
var has_goal: bool
## Null until the game has told what it can be played with.
var controls: _BeginSearch._Result
var moves: _Moves
var archive: _Archive
var queue: Array[_Play] = []
var leads: Array[_Lead] = []
var findings: Array[_Explore._Finding] = []
## The arguments of godot_playtest that reach the goal; empty until it is confirmed.
var route := {}
## The keys of the incidents that need no more attention.
var known := PackedStringArray()
## By key: what was met, and did not repeat in a new process.
var unconfirmed: Dictionary[String, String] = {}
## What the aims name and no play has found.
var missing := {}
var players: Dictionary[String, bool] = {}
var frames := 0
var quits := 0
var may_crash := false
## How long one call of a script may last before it is taken for a hang.
var stall_msec := 1000
var has_start_errors := false
## The game cannot be played at all.
var is_stuck := false

var _random := RandomNumberGenerator.new()
var _tries: Dictionary[String, int] = {}
var _idled: Dictionary[String, bool] = {}
## By what grows, the growth that was last looked into.
var _soaked: Dictionary[String, int] = {}


class _Play:
	var trail: _Trail
	var episode: _Episode
	## Null for the first play, and for a soak.
	var from: _State
	var is_idle := false


func _init(given: _Explore._Args) -> void:
	args = given
	var goal := args.explore_aims.goal
	has_goal = goal != null and (goal.has_node_path or goal.has_property or goal.has_signal_)
	_random.seed = args.seed


func begin(told: _BeginSearch._Result) -> void:
	var aims := args.explore_aims
	var pinned := PackedStringArray()
	for aim: Object in aims.state + ([aims.goal] if has_goal else []):
		var path: String = aim.get(&"node_path")
		pinned.append("%s:%s" % [path if path else ".", aim.get(&"property")])
	controls = told
	moves = _Moves.new(told.names, told.inputs, _random)
	archive = _Archive.new(moves, pinned, _random)
	_queue_idle(_Trail.new([], 0), null)


func is_over() -> bool:
	return is_stuck or not route.is_empty() or findings.size() >= Limits.EXPLORE_FINDINGS


func fill_queue() -> void:
	for state in archive.choose(BATCH) if queue.is_empty() else ([] as Array[_State]):
		var trail := moves.extend(
			state.trail.until(state.frame), state.clicks, state.position != null
		)
		_queue(trail, state.frame).from = state


## That of the first play in the queue.
func take(outcome: _EpisodeOutcome) -> void:
	var play: _Play = queue.pop_front()
	var trail := moves.without_misses(play.trail, outcome.missed_clicks)
	if outcome.samples:
		_take_states(play, trail, outcome)
	frames += outcome.frames
	for incident in outcome.incidents:
		follow_up(incident, trail, outcome).repeats = play.episode.repeats
	if outcome.has_reached:
		follow_up(null, trail, outcome)
	if outcome.has_ended:
		_take_ending(play, trail.until(outcome.frames), outcome)
	elif outcome.growing and not has_goal:
		_queue_soaks(trail.until(outcome.frames), outcome)
	if archive.size() == 0 and queue.is_empty():
		is_stuck = true


func follow_up(incident: _Incident, trail: _Trail, outcome: _EpisodeOutcome) -> _Lead:
	var lead := _Lead.new(incident, trail, outcome)
	lead.allows_errors = lead.allows_errors or has_start_errors
	# On the way to a goal, a fall is only a play that has failed.
	if lead.is_kind(_Kind.FALL) and has_goal and lead.key() not in known:
		known.append(lead.key())
	var earlier := leads.find_custom(func(it: _Lead) -> bool: return it.key() == lead.key())
	if earlier >= 0 and lead.first_trail.cost() < leads[earlier].shrinker.trail.cost():
		leads[earlier] = lead
	elif earlier < 0 and lead.key() not in known:
		leads.insert(0 if incident == null else leads.size(), lead)
	return lead


## [param playtest] is empty if a new process did not show the same.
func settle(lead: _Lead, playtest: Dictionary) -> void:
	leads.erase(lead)
	unconfirmed.erase(lead.key())
	if playtest.is_empty():
		unconfirmed[lead.key()] = "the goal" if lead.incident == null else lead.incident.message
		_tries[lead.key()] = _tries.get(lead.key(), 0) + 1
		if lead.is_kind(_Kind.HANG):
			stall_msec = Limits.GAME_STALL_MS
		if lead.incident != null and _tries[lead.key()] >= TRIES:
			known.append(lead.key())
	elif lead.incident == null:
		route = playtest
	else:
		known.append(lead.key())
		findings.append(_Explore._Finding.new(lead.incident.kind, lead.incident.message, playtest))
		if lead.incident.has_path:
			findings[-1].path = lead.incident.path
			findings[-1].line = lead.incident.line
		if lead.is_kind(_Kind.CRASH) or lead.is_kind(_Kind.HANG):
			moves.shun_last(lead.shrinker.trail)


func _take_states(play: _Play, trail: _Trail, outcome: _EpisodeOutcome) -> void:
	if archive.size() == 0:
		missing = outcome.missing
	for name: String in missing.keys():
		if not outcome.missing.has(name):
			missing.erase(name)
	for path in outcome.players:
		players[path] = true
	for state in archive.take(trail, outcome, play.is_idle):
		# What changes while nothing is pressed is no progress, and each scene has its own of that.
		var scene := state.place.get_slice("(", 0) + str(state.position == null)
		if not _idled.has(scene):
			_idled[scene] = true
			if not play.is_idle:
				_queue_idle(trail.until(state.frame), state)


func _take_ending(play: _Play, trail: _Trail, outcome: _EpisodeOutcome) -> void:
	if play.from != null:
		play.from.picks += PENALTY
	if outcome.incidents.is_empty():
		quits += 1
		moves.shun_last(trail)


func _queue(trail: _Trail, sample_from: int) -> _Play:
	queue.append(_Play.new())
	queue[-1].trail = trail
	queue[-1].episode = _Episode.new(
		moves.to_inputs(trail), trail.frames, sample_from, false, false
	)
	return queue[-1]


func _queue_idle(trail: _Trail, from: _State) -> void:
	var play := _queue(_Trail.new(trail.presses, trail.frames + IDLE_FRAMES), trail.frames)
	play.is_idle = true
	play.from = from


func _queue_soaks(trail: _Trail, outcome: _EpisodeOutcome) -> void:
	var is_more: bool = outcome.growth >= _soaked.get(outcome.growing, 0) * 1.5
	if "growth " + outcome.growing in known or not is_more:
		return
	_soaked[outcome.growing] = outcome.growth
	for repeats: bool in [false, true] if trail.presses else [false]:
		var episode := _queue(trail, -1).episode
		episode.is_soak = true
		episode.repeats = repeats
