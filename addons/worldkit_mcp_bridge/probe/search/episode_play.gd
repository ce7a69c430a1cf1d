extends RefCounted
## One play of a search, from the game's start: its inputs, and what came of them.

const _Aims := preload("aims.gd")
const _Episode := preload("../../generated/types/episode.gd")
const _EpisodeOutcome := preload("../../generated/types/episode_outcome.gd")
const _ExploreAims := preload("../../generated/types/explore_aims.gd")
const FallWatch := preload("fall_watch.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const _Incident := preload("../../generated/types/incident.gd")
const _Kind := preload("../../generated/types/enums.gd")._FindingKind
const Limits := preload("../../generated/limits.gd")
const LogRelay := preload("../../core/log_relay.gd")
const NodeCensus := preload("../runtime/node_census.gd")
const _Observer := preload("observer.gd")
const _PlayEpisodes := preload("../../generated/probe_calls/play_episodes.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Request := preload("../runtime/request.gd")
const _Stage := preload("../steps/stage.gd")
const Variables := preload("variables.gd")
const Wording := preload("../../core/wording.gd")

const SAMPLE_FRAMES := 4
const MAX_MESSAGE := 400
const MAX_INCIDENTS := 8

var outcome := _EpisodeOutcome.new(0, false, false, false, [], [], [], "", 0, [], "", {})

var _setting: _Setting
var _episode: _Episode
var _aims: _Aims
var _observer: _Observer
var _fall := FallWatch.new()
var _has_halted := false
var _least_distance := INF


## What the plays of one call share.
class _Setting:
	var aims: _ExploreAims
	var stage: _Stage
	var request: _Request
	var args: _PlayEpisodes._Args
	var ignored: Dictionary[String, bool] = {}
	## For each scene with a player: the side of a square, and the depth of the lowest ground.
	var measured: Dictionary[String, Vector2] = {}


func _init(setting: _Setting, episode: _Episode) -> void:
	_setting = setting
	_episode = episode


func frame() -> int:
	return Engine.get_physics_frames() - _setting.request.clock.first_frame


## The frames that a replay needs to get here. A frame's input is handled before it is counted.
func frames_begun() -> int:
	return frame() + (0 if Engine.is_in_physics_frame() else 1)


## Call when the game has been started anew.
func play() -> void:
	_setting.stage.inputs.on_miss = _note_miss
	LogRelay.add(self)
	if _episode.is_soak:
		await _soak()
	else:
		await _roam()
	outcome.frames = frame()
	close()


func close() -> void:
	LogRelay.remove(self)
	if _aims != null:
		outcome.missing = _aims.close()
		_aims = null


func has_found(wanted: String) -> bool:
	var is_it := func(incident: _Incident) -> bool: return incident.key == wanted
	return outcome.has_reached if wanted == "goal" else outcome.incidents.any(is_it)


func hear_error(error: Dictionary) -> void:
	if error.type == Logger.ERROR_TYPE_WARNING or not Thread.is_main_thread() or _has_halted:
		return
	var path: String = error.file
	var line: int = error.line
	for trace: ScriptBacktrace in [] if path.contains("://") else error.traces:
		var file := trace.get_frame_file(0) if trace.get_frame_count() > 0 else ""
		if file and not file.begins_with(Protocol.ADDON_PATH):
			path = file
			line = trace.get_frame_line(0)
	# A game that is played for real halts at a script error, so nothing after it can be replayed.
	_has_halted = error.type == Logger.ERROR_TYPE_SCRIPT
	outcome.has_logged = outcome.has_logged or not _has_halted
	var key := "error %s:%d" % [path, line]
	var is_new := key not in _setting.args.known and not has_found(key)
	if is_new and outcome.incidents.size() < MAX_INCIDENTS:
		var incident := _Incident.new(
			_Kind.ERROR, key, Wording.clipped(str(error.message), MAX_MESSAGE), frames_begun()
		)
		incident.path = path
		incident.line = line
		outcome.incidents.append(incident)


func _roam() -> void:
	var scene_id := GameNodes.root().get_instance_id()
	var count := NodeCensus.count()
	_setting.stage.inputs.begin_step(_episode.inputs, _episode.frames + 1, _setting.request)
	if _episode.sample_from > 0:
		await _setting.stage.wait(_episode.sample_from)
	_aims = _Aims.new(_setting.aims, _setting.stage, _setting.request)
	var variables := Variables.new(_setting.aims.state, _setting.ignored)
	_observer = _Observer.new(variables, _setting.measured, _episode.starts_settled)
	_observer.keep_up(frame())
	if _episode.sample_from >= 0 and not _has_halted:
		_sample(true)
	await _setting.stage.wait(_episode.frames - frame(), _is_over)
	outcome.players = _observer.players.paths
	if _episode.sample_from >= 0 and NodeCensus.count() >= count + Limits.GROWTH_NODES:
		outcome.growing = NodeCensus.most_of(NodeCensus.spawned())
		outcome.growth = (
			NodeCensus.count() - count if is_instance_id_valid(scene_id) else Limits.GROWTH_NODES
		)


func _is_over() -> bool:
	if _has_halted:
		return true
	if (_aims.judge(frame(), outcome) or outcome.incidents) and has_found(_setting.args.wanted):
		return true
	if frame() % SAMPLE_FRAMES != 0 or not GameNodes.has_scene():
		return false
	_observer.keep_up(frame())
	var players := _observer.players
	if players.is_below_world() and FallWatch.key_of(players) in _setting.args.known:
		return true
	var fall := _fall.check(players, frame())
	if fall != null:
		outcome.incidents.append(fall)
	elif _episode.sample_from >= 0:
		_sample(false)
	return fall != null


func _sample(is_first: bool) -> void:
	var distance := _aims.distance(_observer.players)
	var is_nearer := (
		distance >= 0 and distance < _least_distance and not _observer.players.is_below_world()
	)
	if _aims.goal != null and (is_nearer or is_first) and not _aims.goal.holds():
		_least_distance = distance if is_nearer else INF
		outcome.unmet = _aims.goal.why_not()
	var state := _observer.sample(frame(), distance, is_first or is_nearer)
	if state != null:
		outcome.samples.append(state)


# What is spawned and freed in due time is gone after each rest.
func _soak() -> void:
	var has_halted := func() -> bool: return _has_halted
	var counts: Array[int] = []
	var before := {}
	for round_number in Limits.GROWTH_ROUNDS:
		if round_number == 0 or _episode.repeats:
			_setting.stage.inputs.begin_step(_episode.inputs, _episode.frames + 1, _setting.request)
			await _setting.stage.wait(_episode.frames, has_halted)
		if await _setting.stage.wait(Limits.REST_FRAMES, has_halted) or outcome.missed_clicks:
			return
		counts.append(NodeCensus.count())
		if round_number == 0:
			before = NodeCensus.spawned()
		elif counts[-1] <= counts[-2]:
			return
	if counts[-1] - counts[0] >= Limits.GROWTH_NODES:
		var kind := NodeCensus.most_of(NodeCensus.spawned(), before)
		var text := "Nodes keep growing, most of them %s: %s after %d rests of %d frames%s."
		var way := " with the same play before each" if _episode.repeats else ""
		text %= [kind, counts, counts.size(), Limits.REST_FRAMES, way]
		outcome.incidents.append(
			_Incident.new(_Kind.GROWTH, "growth " + kind, text, _episode.frames)
		)


func _note_miss(at: int) -> void:
	outcome.missed_clicks.append(at - _setting.request.clock.first_frame)
