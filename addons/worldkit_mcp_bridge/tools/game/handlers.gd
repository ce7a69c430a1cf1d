@tool
extends RefCounted
## Running, stepping and testing the game.

const _Activity := preload("../../editor/state/activity.gd")
const _Autosave := preload("autosave.gd")
const ClockCalls := preload("../../editor/generated/clock_calls.gd")
const _Conversation := preload("../../editor/play/conversation.gd")
const _Debug := preload("../../generated/tools/debug.gd")
const Debugging := preload("debugging.gd")
const _Explore := preload("../../generated/tools/explore.gd")
const _Explorer := preload("explorer.gd")
const _History := preload("../../editor/undo/history.gd")
const _Launcher := preload("launcher.gd")
const _Play := preload("../../editor/play/play.gd")
const _Playtest := preload("../../generated/tools/playtest.gd")
const PlaytestRunner := preload("playtest_runner.gd")
const PlaytestStep := preload("../../generated/types/playtest_step.gd")
const _PlayTool := preload("../../generated/tools/play.gd")
const RecordedPlay := preload("recorded_play.gd")
const _Request := preload("../request.gd")
const _Run := preload("../../editor/play/run.gd")
const _RunTests := preload("../../generated/tools/run_tests.gd")
const _Services := preload("../../editor/services.gd")
const _Step := preload("../../generated/tools/step.gd")
const StepsCalls := preload("../../editor/generated/steps_calls.gd")
const _Stop := preload("../../generated/tools/stop.gd")
const TestFinder := preload("tests/test_finder.gd")
const _TestTool := preload("test_tool.gd")

## A game that is not frozen has failed to start if it does not get through these.
const FIRST_FRAMES := 2

var _activity: _Activity
var _autosave: _Autosave
var _explorer: _Explorer
var _history: _History
var _play: _Play
## The last game that was recorded. It can still be saved after its replay has been tried.
var _recorded: _Run
var _tests: _TestTool


func _init(services: _Services) -> void:
	_activity = services.activity
	_autosave = _Autosave.new(services.scenes)
	_history = services.history
	_play = services.play
	_explorer = _Explorer.new(_play, _activity, _autosave)
	var finder := TestFinder.new(services.checker.sources)
	_tests = _TestTool.new(finder, services.cursors, _play, _activity, _autosave)


func godot_play(args: _PlayTool._Args, request: _Request) -> _PlayTool._Result:
	var random_seed := args.seed if args.has_seed else randi()
	var launcher := _Launcher.new(request, _play, _activity, _autosave)
	launcher.options.random_seed = random_seed
	launcher.options.is_frozen = args.frozen
	launcher.options.is_headless = args.headless
	launcher.options.is_recorded = args.record_
	launcher.set_up(args.game_setup)
	if args.has_user_data or args.record_:
		launcher.user_data = args.user_data
	if args.record_ and not RecordedPlay.check_window(args.headless, request):
		return null
	if await launcher.launch(args.scene_path):
		await _confirm_start(launcher.conversation, args.frozen, request)
	var path := launcher.scene_path
	if args.record_ and launcher.conversation != null:
		RecordedPlay.begin(launcher, args.game_setup, request)
		_recorded = launcher.conversation.run
	if request.failed:
		if launcher.conversation != null:
			request.add_details({"frozen": args.frozen, "seed": random_seed})
			request.add_details({"scene_path": path, "saved": Array(launcher.saved)})
		return null
	var run := launcher.conversation.run
	var is_frozen := args.frozen and run.is_probe_ready
	request.say("%s is %s." % [path, "frozen before its first frame" if is_frozen else "running"])
	var errors := run.logs.take_errors()
	return _PlayTool._Result.new(
		path, random_seed, is_frozen, run.is_headless, run.autoloads, launcher.saved, errors
	)


func godot_stop(args: _Stop._Args, request: _Request) -> _Stop._Result:
	var result := _Stop._Result.new(EditorInterface.is_playing_scene(), [])
	var run := _play.live_run()
	var played := _recorded if args.save_path else _play.run
	var recorded := RecordedPlay.new(played, args.save_path, request)
	if not await recorded.prepare():
		return null
	if await _Launcher.stop(_play, request) and run != null:
		result.errors = run.logs.take_errors()
	request.say("Stopped the game." if result.was_running else "No game was running.")
	recorded.hand_over(result, _history)
	return result


func godot_step(args: _Step._Args, request: _Request) -> _Step._Result:
	var conversation := _Conversation.new(request, _play)
	if not await conversation.open():
		return null
	var step := StepsCalls._RunStep._Args.new(PlaytestStep.new(args.step_plan))
	var ran := await StepsCalls.run_step(conversation, step)
	return null if ran == null else _Step._Result.new(ran.step, conversation.run.logs.take_errors())


func godot_playtest(args: _Playtest._Args, request: _Request) -> _Playtest._Result:
	return await PlaytestRunner.new(request, _play, _activity, _autosave).run(args, _history)


func godot_explore(args: _Explore._Args, request: _Request) -> _Explore._Result:
	return await _explorer.answer(args, request)


func godot_run_tests(args: _RunTests._Args, request: _Request) -> _RunTests._Result:
	return await _tests.answer(args, request, godot_playtest)


func godot_debug(args: _Debug._Args, request: _Request) -> _Debug._Result:
	return await Debugging.new(request, _play).act(args)


func _confirm_start(conversation: _Conversation, is_frozen: bool, request: _Request) -> void:
	if conversation.run.no_probe_reason:
		request.warn("Only the game's log can be read. " + conversation.run.no_probe_reason)
		return
	var status := await ClockCalls.status(conversation)
	while status != null and not (is_frozen or status.frozen) and status.frame < FIRST_FRAMES:
		status = await ClockCalls.status(conversation)
