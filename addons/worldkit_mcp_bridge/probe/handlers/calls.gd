extends RefCounted
## Calls a method of a node, a project's class or a singleton, between two frames.

const _CallMethod := preload("../../generated/tools/call_method.gd")
const Codes := preload("../../generated/codes.gd")
const _Encoder := preload("../../shared/values/encoder.gd")
const _ErrorWatch := preload("../../core/error_watch.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const _Method := preload("../state/method.gd")
const _Request := preload("../runtime/request.gd")
const ScriptVariables := preload("../../shared/nodes/script_variables.gd")

const VALUE_LENGTH := 4000


func godot_call_method(args: _CallMethod._Args, request: _Request) -> _CallMethod._Result:
	if not request.check_no_step():
		return null
	var method := _Method.new(args, request)
	if request.failed:
		return null
	var watch := _ErrorWatch.new()
	watch.start()
	@warning_ignore("missing_await")
	method.start()
	for error in watch.stop():
		if error.type == Logger.ERROR_TYPE_SCRIPT:
			var text := "%s failed at %s:%d: %s What it did before that stays done."
			text %= [args.method, error.file, error.line, error.message]
			request.fail(Codes.SCRIPT_ERROR, text, {"path": error.file, "line": error.line})
		elif method.is_refusal(error):
			request.fail(Codes.INVALID_VALUE, "Godot did not make the call: %s" % error.message)
	while not (method.is_done or request.failed):
		if Time.get_ticks_msec() > request.deadline_msec or not await request.next_frame():
			var why := "the game is frozen" if request.clock.is_held() else "the time is up"
			var text := "%s awaits something, and %s. It goes on with the game; do not call again."
			request.fail(Codes.OUTCOME_UNKNOWN, text % [args.method, why])
	if not request.failed:
		method.check_name_was_known()
	return null if request.failed else _answer(method, args.method, request)


func _answer(method: _Method, name: String, request: _Request) -> _CallMethod._Result:
	var encoder := _Encoder.new(GameNodes.root(), VALUE_LENGTH)
	var result := _CallMethod._Result.new(encoder.encode(method.value), method.usec / 1000.0, [])
	var variables := ScriptVariables.of_value(GameNodes.root(), method.value, "", request)
	if variables:
		result.variables = variables
	elif encoder.has_cut:
		request.warn("The value is too large, or has no form in text, so parts of it are cut.")
	request.say("Called %s." % name)
	return result
