@tool
extends RefCounted
## The states that a search has seen, each with the shortest trail to it, and the choice of the one
## to go on from. This is the idea of Go-Explore (Ecoffet et al., 2021).
##
## A state is a place together with a stage, which is what the game's flags and counts say.

const _EpisodeOutcome := preload("../../../generated/types/episode_outcome.gd")
const Limits := preload("../../../generated/limits.gd")
const _Moves := preload("moves.gd")
const _Trail := preload("trail.gd")
const _Values := preload("values.gd")

## A choice looks at the newest states, and at so many others.
const NEWEST := 200
const OTHERS := 800
## The stage of the states that are kept only for a restless value's rare setting.
const RARE_VALUES := 1
const LONGEST := Vector2i(36_000, 400)

var values: _Values
## Null while the goal's distance is unknown.
var nearest: _State
## The state with the most changed values, and of those the farthest from the start.
var furthest: _State

var _moves: _Moves
var _random: RandomNumberGenerator
var _states: Dictionary[int, _State] = {}
var _in_order: Array[_State] = []
var _place_visits: Dictionary[String, int] = {}
## By stage: how often it was chosen, with the choices before its last new state counting less.
var _stage_picks: Dictionary[int, float] = {}
var _start: Variant


class _State:
	var trail: _Trail
	var frame: int
	var place: String
	var position: Variant
	var values: Dictionary
	var stage: int
	var distance: float
	var clicks: Array[int]
	var unmet := ""
	var picks := 0
	var visits := 0

	func cost() -> int:
		return trail.cost_until(frame)


func _init(moves: _Moves, pinned: PackedStringArray, random: RandomNumberGenerator) -> void:
	_moves = moves
	_random = random
	values = _Values.new(pinned)


func size() -> int:
	return _in_order.size()


## Returns the states that are new.
func take(trail: _Trail, outcome: _EpisodeOutcome, is_idle: bool) -> Array[_State]:
	if values.learn(outcome.samples, is_idle):
		_regroup()
	var count := size()
	var now := {}
	var clicks: Array[int] = []
	var visited := {}
	for sample in outcome.samples:
		if sample.changes:
			now = values.changed(now, sample.changes)
		if sample.has_buttons:
			clicks = []
			clicks.assign(sample.buttons.map(_moves.number_of))
		var state := _State.new()
		state.trail = trail
		state.frame = sample.frame
		state.place = sample.place
		state.position = sample.position
		state.values = now
		state.stage = values.stage_of(now)
		state.distance = sample.distance
		state.clicks = clicks
		state.unmet = outcome.unmet
		_note_progress(state)
		if sample.is_settled or _in_order.is_empty():
			_visit(state, visited)
		for rare in values.rare_settings(sample.changes) if size() > 0 else PackedInt64Array():
			_keep(rare, _copy_as_rare(state))
	return _in_order.slice(count)


func choose(count: int) -> Array[_State]:
	var pool := _in_order.slice(-NEWEST) if size() > NEWEST + OTHERS else _in_order.duplicate()
	for _draw in OTHERS if size() > NEWEST + OTHERS else 0:
		pool.append(_in_order[_random.randi_range(0, size() - 1)])
	var by_stage := _weights_by_stage(pool)
	var by_place := PackedFloat32Array()
	for state: _State in pool:
		var visits: int = _place_visits.get(state.place, 1)
		by_place.append(_freshness(state) / (visits * visits))
	var chosen: Array[_State] = []
	for _draw in count:
		chosen.append(pool[_random.rand_weighted(by_place if _random.randf() < 0.3 else by_stage)])
		chosen[-1].picks += 1
		_stage_picks[chosen[-1].stage] = _stage_picks.get(chosen[-1].stage, 0) + 1
	return chosen


# Each stage has a share of its own, or a stage that has just been reached would be outnumbered.
func _weights_by_stage(pool: Array[_State]) -> PackedFloat32Array:
	var weights := PackedFloat32Array()
	var sums: Dictionary[int, float] = {}
	var span := Vector2(INF, 0)
	for state in pool:
		weights.append(_freshness(state))
		sums[state.stage] = sums.get(state.stage, 0) + weights[-1]
		if state.distance >= 0:
			span = Vector2(minf(span.x, state.distance), maxf(span.y, state.distance))
	for at in pool.size():
		var state := pool[at]
		weights[at] /= sums[state.stage] * (3 + _stage_picks.get(state.stage, 0))
		if state.distance >= 0 and span.y > span.x:
			weights[at] *= 1 + 12 * pow((span.y - state.distance) / (span.y - span.x), 6)
	return weights


static func _freshness(state: _State) -> float:
	return pow(1 + state.picks + 0.4 * state.visits, -2)


func _visit(state: _State, visited: Dictionary) -> void:
	var kept := _keep(hash([state.place, state.stage]), state)
	if not visited.has(kept):
		visited[kept] = true
		kept.visits += 1
	if not visited.has(state.place):
		visited[state.place] = true
		_place_visits[state.place] = _place_visits.get(state.place, 0) + 1


func _keep(key: int, state: _State) -> _State:
	var known: _State = _states.get(key)
	if known == null:
		var is_short := (
			state.frame < LONGEST.x and state.cost() - state.frame < LONGEST.y * _Trail.INPUT_FRAMES
		)
		if is_short and size() < Limits.EXPLORE_STATES:
			_states[key] = state
			_in_order.append(state)
			_stage_picks[state.stage] = _stage_picks.get(state.stage, 0) * 0.85
		return state
	if state.cost() < known.cost():
		for name: String in ["trail", "frame", "position", "values", "distance", "clicks"]:
			known.set(name, state.get(name))
	return known


func _copy_as_rare(state: _State) -> _State:
	var copy := _State.new()
	for name: String in ["trail", "frame", "place", "position", "values", "distance", "clicks"]:
		copy.set(name, state.get(name))
	copy.stage = RARE_VALUES
	return copy


# After a value has turned out to be restless, states that differed only in it are one.
func _regroup() -> void:
	var earlier := _in_order
	var rare := {}
	for key in _states:
		if _states[key].stage == RARE_VALUES:
			rare[_states[key]] = key
	_states = {}
	_in_order = []
	for state in earlier:
		if not rare.has(state):
			state.stage = values.stage_of(state.values)
		var key: int = rare.get(state, hash([state.place, state.stage]))
		var kept := _keep(key, state)
		if kept != state:
			kept.visits += state.visits
			kept.picks += state.picks


func _note_progress(state: _State) -> void:
	if state.distance >= 0 and (nearest == null or state.distance < nearest.distance):
		nearest = state
	if _start == null:
		_start = state.position
	if furthest == null or _reach(state) > _reach(furthest):
		furthest = state


func _reach(state: _State) -> Vector2:
	var way := 0.0
	if _start != null and typeof(state.position) == typeof(_start):
		way = Callable.create(state.position, &"distance_to").call(_start)
	return Vector2(values.progress_of(state.values), way)
