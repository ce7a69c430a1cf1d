@tool
extends RefCounted
## The goal or a fault, as one play has met it: what is to be shrunk, confirmed and reported.

const Codes := preload("../../../generated/codes.gd")
const _Condition := preload("../../../generated/types/condition.gd")
const _Episode := preload("../../../generated/types/episode.gd")
const _EpisodeOutcome := preload("../../../generated/types/episode_outcome.gd")
const _GameError := preload("../../../generated/types/game_error.gd")
const _Incident := preload("../../../generated/types/incident.gd")
const _Kind := preload("../../../generated/types/enums.gd")._FindingKind
const Limits := preload("../../../generated/limits.gd")
const _Moves := preload("moves.gd")
const _Playtest := preload("../../../generated/tools/playtest.gd")
const _PlaytestPlan := preload("../../../generated/types/playtest_plan.gd")
const _PlaytestStep := preload("../../../generated/types/playtest_step.gd")
const _Shrinker := preload("shrinker.gd")
const _StepPlan := preload("../../../generated/types/step_plan.gd")
const _StoppedBy := preload("../../../generated/types/step_result.gd")._StoppedBy
const _Trail := preload("trail.gd")

const GOAL := "goal"
## A simpler trail may take a little longer to the same end.
const SLACK_FRAMES := 12
## The frames that shrinking may play. A start of the game counts as many.
const EFFORT := 50_000
const START_EFFORT := 5000
## A fault's trail gets more effort until it has no more inputs than this.
const FEW_INPUTS := 12
const GROWTH_SOURCE := """func run(game):
	var play = %s
	var counts = []
	for turn in %d:
		if %s:
			await game.step(play)
		await game.frames(%d)
		counts.append(game.node_count())
	game.expect(counts[-1] - counts[0] < %d, "Nodes keep growing: %%s" %% [counts])
"""

## Null for the goal.
var incident: _Incident
var shrinker: _Shrinker
## As it was met. A game may repeat that and yet not the shrunk one.
var first_trail: _Trail
## For growth: the play is repeated before each rest.
var repeats := false
var allows_errors := false
var effort := 0


func _init(met: _Incident, trail: _Trail, outcome: _EpisodeOutcome) -> void:
	incident = met
	allows_errors = outcome.has_logged
	first_trail = trail.until(maxi(outcome.frames if met == null else met.frame, 1))
	shrinker = _Shrinker.new(first_trail)


func key() -> String:
	return GOAL if incident == null else incident.key


func is_kind(kind: _Kind) -> bool:
	return incident != null and incident.kind == kind


func has_effort_left() -> bool:
	var is_long := incident != null and shrinker.trail.presses.size() > FEW_INPUTS
	return effort < EFFORT * (5 if is_long else 1)


func episode_of(trail: _Trail, moves: _Moves) -> _Episode:
	var is_soak := is_kind(_Kind.GROWTH)
	var slack := 0 if is_soak or is_kind(_Kind.CRASH) else SLACK_FRAMES
	var frames := trail.frames + slack + (Limits.FALL_FRAMES if is_kind(_Kind.FALL) else 0)
	return _Episode.new(moves.to_inputs(trail), frames, -1, is_soak, repeats)


## Takes the offered trail of this index if it has led to the same, and is simpler.
func try(index: int, trail: _Trail, outcome: _EpisodeOutcome) -> bool:
	var same := outcome.incidents.filter(func(it: _Incident) -> bool: return it.key == key())
	if not (outcome.has_reached if incident == null else not same.is_empty()):
		return false
	var frame: int = outcome.frames if incident == null else same[0].frame
	var simpler := trail.until(maxi(frame, 1))
	if simpler.cost() >= shrinker.trail.cost():
		return false
	shrinker.accept(index, simpler)
	incident = null if incident == null else same[0]
	allows_errors = allows_errors or outcome.has_logged
	return true


## [param plan] says which game, and becomes part of the result.
func to_playtest(
	trail: _Trail, plan: _PlaytestPlan, goal: _Condition, moves: _Moves
) -> _Playtest._Args:
	var test := _Playtest._Args.new(plan)
	var step := _PlaytestStep.new(_StepPlan.new())
	step.step_plan.frames = episode_of(trail, moves).frames
	if trail.presses:
		step.step_plan.inputs = moves.to_inputs(trail)
	if allows_errors and not is_kind(_Kind.ERROR):
		plan.allow_errors = true
	if is_kind(_Kind.GROWTH):
		var play := JSON.stringify(step.to_json(), "", false)
		var when := "true" if repeats else "turn == 0"
		test.source = GROWTH_SOURCE % [
			play, Limits.GROWTH_ROUNDS, when, Limits.REST_FRAMES, Limits.GROWTH_NODES
		]
		return test
	# A node that comes late would be absent from the first frame on.
	if incident == null and goal.comparison != _Condition._Comparison.ABSENT:
		step.step_plan.until = goal
	elif incident == null or incident.expect != null:
		step.expect = [goal if incident == null else incident.expect]
		step.step_plan.frames = step.step_plan.frames if is_kind(_Kind.FALL) else trail.frames
	plan.steps = [step]
	return test


## Whether a playtest with this [param result], and the error [param code] if any, shows the same.
func is_shown_by(result: _Playtest._Result, code: String) -> bool:
	if result == null:
		return false
	if incident == null:
		# A game may quit as it is won.
		var has_ended_there := code == Codes.GAME_QUIT and not result.steps.is_empty()
		return result.passed or (has_ended_there and result.steps[0].stopped_by == _StoppedBy.UNTIL)
	match incident.kind:
		_Kind.ERROR:
			var is_same_error := func(error: _GameError) -> bool:
				return error.path == incident.path and error.line == incident.line
			return result.errors.any(is_same_error)
		_Kind.CRASH:
			return code == Codes.GAME_CRASHED
		_Kind.HANG:
			return code == Codes.GAME_UNRESPONSIVE
	var is_cut_short := result.steps and result.steps[0].stopped_by == _StoppedBy.TIME
	var has_other_cause := is_cut_short or (not allows_errors and not result.errors.is_empty())
	if incident.kind == _Kind.GROWTH:
		has_other_cause = (
			result.failures.is_empty() or not result.failures[0].contains("keep growing")
		)
	return code.is_empty() and not result.passed and not has_other_cause
