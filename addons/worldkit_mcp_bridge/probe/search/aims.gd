extends RefCounted
## The goal and the `never` conditions of a search, during one play.

const Codes := preload("../../generated/codes.gd")
const _Comparison := _Condition._Comparison
const _Condition := preload("../../generated/types/condition.gd")
const _ConditionCheck := preload("../steps/condition_check.gd")
const _EpisodeOutcome := preload("../../generated/types/episode_outcome.gd")
const _ExploreAims := preload("../../generated/types/explore_aims.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const _Incident := preload("../../generated/types/incident.gd")
const _Kind := preload("../../generated/types/enums.gd")._FindingKind
const _Listener := preload("../steps/signal_listener.gd")
const MathValues := preload("../../shared/values/math_values.gd")
const _Players := preload("players.gd")
const _ProjectCode := preload("project_code.gd")
const _PropertyReader := preload("../steps/property_reader.gd")
const _Reply := preload("../../core/reply.gd")
const SignalLog := preload("../steps/signal_log.gd")
const _Stage := preload("../steps/stage.gd")

const OPPOSITES: Dictionary[_Comparison, _Comparison] = {
	_Comparison.EQUAL: _Comparison.NOT_EQUAL,
	_Comparison.LESS: _Comparison.GREATER_OR_EQUAL,
	_Comparison.GREATER: _Comparison.LESS_OR_EQUAL,
	_Comparison.EXISTS: _Comparison.ABSENT,
}

## Null if there is none.
var goal: _ConditionCheck

var _aims: _ExploreAims
var _stage: _Stage
var _signals := SignalLog.new()
var _checks: Dictionary[_Condition, _ConditionCheck] = {}
var _broken: Array[_Condition] = []


func _init(aims: _ExploreAims, stage: _Stage, reply: _Reply) -> void:
	_aims = aims
	_stage = stage
	for condition: _Condition in [aims.goal] + aims.never:
		if not _ConditionCheck.is_blank(condition):
			_checks[condition] = _ConditionCheck.new(condition, _signals, reply)
			stage.look_out_for(_checks[condition].node_path)
			if condition.has_signal_ and condition.comparison == _Comparison.ABSENT:
				var text := "That a signal is absent holds from the start. Leave out comparison."
				reply.fail(Codes.INVALID_ARGUMENT, text)
	goal = _checks.get(aims.goal)
	stage.look()
	stage.node_arrived.connect(_signals.follow)


## Fails for what is not there and cannot come.
func check_names(code: _ProjectCode, reply: _Reply) -> void:
	var may_come := code.first_with("(?i)change_?scene|add_?child") != ""
	for subject in _subjects():
		var why := subject.why_missing()
		var is_named := subject.node_path == "." and code.has_word(
			subject.property.get_slice(":", 0)
		)
		var may_be_later := may_come and (is_named or GameNodes.peek(subject.node_path) == null)
		if why.failed and not may_be_later:
			reply.fail(why.code, why.message)
	for listener: _Listener in _signals.listeners.values():
		var is_named := code.has_word(listener.name)
		if not (may_come and (is_named or GameNodes.peek(listener.node_path) == null)):
			listener.require(reply)


## Call after each frame. True if the goal is reached.
func judge(frame: int, outcome: _EpisodeOutcome) -> bool:
	for listener: _Listener in _signals.listeners.values():
		listener.end_frame()
	for condition in _checks:
		var check := _checks[condition]
		if condition in _broken or not check.holds_after_frame():
			continue
		# A node that never was there has not gone.
		if not _stage.has_seen(check.node_path):
			continue
		if check == goal:
			outcome.has_reached = true
		else:
			_broken.append(condition)
			outcome.incidents.append(_incident(condition, frame))
	return outcome.has_reached


## How far the goal's number or node is; negative if that cannot be told.
func distance(players: _Players) -> float:
	if goal == null:
		return -1
	var wanted := str(_aims.goal.value)
	if goal.is_about_property() and MathValues.is_number(goal.value) and wanted.is_valid_float():
		if _aims.goal.comparison != _Comparison.NOT_EQUAL and goal.sample():
			return abs(goal.value - wanted.to_float())
	var node := GameNodes.peek(goal.node_path)
	var is_place := (node is Node2D or node is Node3D) and node != GameNodes.root()
	if not is_place or players.nodes.is_empty() or node in players.nodes:
		return -1
	return _Players.position_of(node).distance_to(_Players.position_of(players.nodes[0]))


## Ends the listening, and notes what was never there to be judged.
func close(outcome: _EpisodeOutcome) -> void:
	_stage.node_arrived.disconnect(_signals.follow)
	for listener: _Listener in _signals.listeners.values():
		listener.close()
		if not listener.was_found:
			outcome.missing[listener.node_path + listener.name] = listener.why_missing().message
	for subject in _subjects():
		var is_there := (
			subject.was_found if subject.property else _stage.has_seen(subject.node_path)
		)
		if not is_there and subject.why_missing().failed:
			outcome.missing[subject.node_path + subject.property] = subject.why_missing().message


# Each has looked at the game at least once.
func _subjects() -> Array[_PropertyReader]:
	var subjects: Array[_PropertyReader] = []
	for hint in _aims.state:
		subjects.append(_PropertyReader.new(hint.node_path, hint.property, _Reply.new()))
		subjects[-1].sample()
	for condition in _checks:
		_checks[condition].holds()
		if condition.has_property or condition.comparison == _Comparison.ABSENT:
			subjects.append(_checks[condition])
	return subjects


func _incident(condition: _Condition, frame: int) -> _Incident:
	var check := _checks[condition]
	var opposite := _Condition.from_json(condition.to_json())
	var text := "%s emits %s" % [check.node_path, condition.signal_]
	if condition.has_signal_:
		opposite.comparison = _Comparison.ABSENT
	else:
		opposite.comparison = OPPOSITES.get(
			condition.comparison, OPPOSITES.find_key(condition.comparison)
		)
		text = "%s %s" % [
			check.node_path, "exists" if GameNodes.peek(check.node_path) != null else "is gone"
		]
	if condition.has_property:
		text = "%s of %s becomes %s" % [
			condition.property, check.node_path, JSON.stringify(check.encoded())
		]
	var index := _aims.never.find(condition)
	var incident := _Incident.new(
		_Kind.NEVER, "never %d" % index, "%s, against never[%d]." % [text, index], frame
	)
	incident.expect = opposite
	return incident
