extends RefCounted
## Runs a scripted playtest, after the editor has made sure that it compiles.

const Codes := preload("../../generated/codes.gd")
const Game := preload("../playtests/game.gd")
const LogRelay := preload("../../core/log_relay.gd")
const PlainValues := preload("../playtests/plain_values.gd")
const _Request := preload("../runtime/request.gd")
const _RunScript := preload("../../generated/probe_calls/run_script.gd")
const _Session := preload("../playtests/session.gd")
const _Snapshots := preload("../playtests/snapshots.gd")
const Uplink := preload("../runtime/uplink.gd")
const WarningLevels := preload("../../shared/scripts/warning_levels.gd")
const Wire := preload("../../shared/wire.gd")

const VALUE_LENGTH := 8000

## They live until the game is stopped, so that what the test has left waiting stays quiet.
var _session: _Session
var _snapshots: _Snapshots
var _test: Object


func run_script(args: _RunScript._Args, request: _Request) -> _RunScript._Result:
	var script := GDScript.new()
	script.set_path_cache(args.path)
	script.source_code = args.source
	if WarningLevels.compile_without(script) != OK or script.is_abstract():
		request.fail(Codes.SCRIPT_ERROR, "The test cannot be loaded in the game. See its log.")
		return null
	_session = _Session.new(args, request)
	_snapshots = _Snapshots.new(_session, args)
	request.clock.last_words = _session.last_words
	LogRelay.add(_session)
	_test = script.new()
	await _session.stage.run(request, _session.is_over, _run_test)
	LogRelay.remove(_session)
	var result := _session.end()
	if request.failed:
		Uplink.send(Wire.LAST_WORDS, [_session.last_words()])
	return result


func _run_test() -> void:
	var value: Variant = await _test.call(&"run", Game.new(_session, _snapshots))
	_session.has_returned = true
	_session.result.value = PlainValues.to_json(value, VALUE_LENGTH)
	if not (_session.has_failed or _session.request.failed):
		_snapshots.end_traces()
