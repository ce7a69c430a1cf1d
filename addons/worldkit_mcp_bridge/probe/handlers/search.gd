extends RefCounted
## The game's part of godot_explore. The editor chooses the plays, so that a crash loses no search.

const _Aims := preload("../search/aims.gd")
const _BeginSearch := preload("../../generated/probe_calls/begin_search.gd")
const Controls := preload("../search/controls.gd")
const _EpisodePlay := preload("../search/episode_play.gd")
const _PlayEpisodes := preload("../../generated/probe_calls/play_episodes.gd")
const _ProjectCode := preload("../search/project_code.gd")
const _Request := preload("../runtime/request.gd")
const ScriptHabits := preload("../steps/script_habits.gd")
const _Stage := preload("../steps/stage.gd")
const Uplink := preload("../runtime/uplink.gd")
const Wire := preload("../../shared/wire.gd")

var _setting := _EpisodePlay._Setting.new()
## Null between plays.
var _play: _EpisodePlay
var _played := 0
var _is_done := false


func begin_search(args: _BeginSearch._Args, request: _Request) -> _BeginSearch._Result:
	_setting.aims = args.explore_aims
	_setting.stage = _Stage.new(request.clock)
	var result := _BeginSearch._Result.new([], [], [], "")
	var aims := _Aims.new(args.explore_aims, _setting.stage, request)
	var code := null if args.is_known or request.failed else _ProjectCode.new() as _ProjectCode
	if code != null:
		aims.check_names(code, request)
	aims.close()
	if code == null:
		return result
	if args.actions:
		Controls.add_given(args.actions, result, request)
	else:
		Controls.add_own(code, result)
	result.unrepeatable = code.first_with(ScriptHabits.PATTERNS[ScriptHabits._Habit.UNSEEDED])
	return result


func play_episodes(args: _PlayEpisodes._Args, request: _Request) -> _PlayEpisodes._Result:
	_setting.request = request
	_setting.args = args
	for name in args.ignored:
		_setting.ignored[name] = true
	request.clock.last_words = _last_words
	request.deadline_msec = mini(request.deadline_msec, Time.get_ticks_msec() + args.msec)
	_played = 0
	_is_done = false
	await _setting.stage.run(request, _is_over, _play_all)
	if _play != null:
		_play.close()
		_play = null
	return _PlayEpisodes._Result.new(_played, 0)


func _play_all() -> void:
	for episode in _setting.args.episodes:
		await _setting.stage.restart(true)
		_play = _EpisodePlay.new(_setting, episode)
		await _play.play()
		Uplink.send(Wire.NOTE, [_play.outcome.to_json()])
		_played += 1
		var has_found := _play.has_found(_setting.args.wanted)
		_play = null
		if has_found:
			break
		if _setting.args.may_crash:
			OS.delay_msec(Uplink.SENDING_MSEC)
	_is_done = true


func _is_over() -> bool:
	var request := _setting.request
	return _is_done or request.failed or Time.get_ticks_msec() > request.deadline_msec


func _last_words() -> Dictionary:
	var frames := 0 if _play == null else _play.frames_begun()
	return _PlayEpisodes._Result.new(_played, frames).to_json()
