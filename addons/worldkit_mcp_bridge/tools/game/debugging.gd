@tool
extends RefCounted
## The actions of godot_debug. Each ends in a report of the game's state.

const _Action := _Debug._Action
const ClockCalls := preload("../../editor/generated/clock_calls.gd")
const Codes := preload("../../generated/codes.gd")
const Conversation := preload("../../editor/play/conversation.gd")
const _Debug := preload("../../generated/tools/debug.gd")
const Limits := preload("../../generated/limits.gd")
const _Play := preload("../../editor/play/play.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const _Request := preload("../request.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const _State := _Debug._State
const TextFiles := preload("../../editor/files/text_files.gd")
const _TokenKind := preload("../../core/text/script_tokens.gd")._Kind

## The engine's name for each way of going on from a halt.
const WAYS_ON: Dictionary[_Action, String] = {
	_Action.CONTINUE: "continue",
	_Action.STEP_OVER: "next",
	_Action.STEP_INTO: "step",
	_Action.STEP_OUT: "out",
}

var _request: _Request
var _play: _Play


func _init(request: _Request, play: _Play) -> void:
	_request = request
	_play = play


func act(args: _Debug._Args) -> _Debug._Result:
	var conversation := Conversation.new(_request, _play)
	if args.action in [_Action.SET_BREAKPOINT, _Action.CLEAR_BREAKPOINT]:
		_change_breakpoint(args, args.action == _Action.SET_BREAKPOINT)
	elif args.action == _Action.CLEAR_BREAKPOINTS:
		_clear_breakpoints()
	elif WAYS_ON.has(args.action) and conversation.run != null:
		await _go_on(WAYS_ON[args.action])
	elif args.action != _Action.STATUS and await conversation.open():
		var change := ClockCalls._SetFrozen._Args.new(args.action == _Action.FREEZE)
		await ClockCalls.set_frozen(conversation, change)
	return null if _request.failed else await _report(args.action)


func _go_on(engine_message: String) -> void:
	var run := _play.run
	var halt := run.halt
	if halt == null:
		var text := "The game is not halted. Set a breakpoint; a frozen game goes on with resume."
		_request.fail(Codes.INVALID_ARGUMENT, text)
	elif not halt.is_on_main_thread:
		var text := "A worker thread is halted, which only the editor's Debugger can continue."
		_request.fail(Codes.UNSUPPORTED, text)
	else:
		run.tell_engine(engine_message)
		await _request.wait_until(func() -> bool: return run.halt != halt, "the game to go on")


func _change_breakpoint(args: _Debug._Args, is_set: bool) -> void:
	if not (args.has_path and args.has_line):
		_request.fail(Codes.INVALID_ARGUMENT, "A breakpoint needs path and line.")
		return
	var resolve := ProjectPaths.resolve_file if is_set else ProjectPaths.resolve
	var path: String = resolve.call(args.path, _request)
	if _request.failed or (is_set and not _check_new_breakpoint(path, args.line)):
		return
	_play.breakpoints.erase([path, args.line])
	if is_set:
		_play.breakpoints.append([path, args.line])
	if _play.live_run() != null:
		_play.run.tell_engine("breakpoint", [path, args.line, is_set])


func _clear_breakpoints() -> void:
	if _play.live_run() != null:
		for place in _play.breakpoints:
			_play.run.tell_engine("breakpoint", place + [false])
	_play.breakpoints.clear()


func _check_new_breakpoint(path: String, line: int) -> bool:
	var tokens := _ScriptTokens.new(TextFiles.read(path) if path.ends_with(".gd") else "")
	var first := tokens.first_from_line(line)
	var start := tokens.statement_start(first)
	var is_function := tokens.text(start) == "func" or tokens.matches(start, ["static", "func"])
	var is_heading := is_function and tokens.text(tokens.statement_end(start) - 1) == ":"
	var has_code := tokens.kind(first) != _TokenKind.LINE_END and tokens.line(first) == line
	if is_heading or not has_code:
		var text := "Line %d of %s has no GDScript statement, so the game would never halt there."
		_request.fail(Codes.INVALID_ARGUMENT, text % [line, path])
	elif _play.breakpoints.size() >= Limits.BREAKPOINTS:
		_request.fail(Codes.TOO_LARGE, "%d breakpoints are set. Clear some." % Limits.BREAKPOINTS)
	return not _request.failed


func _is_at_breakpoint() -> bool:
	var place := _play.run.halt.place()
	var in_editor := EditorInterface.get_script_editor().get_breakpoints()
	return (
		_play.breakpoints.has([place.path, place.line])
		or in_editor.has("%s:%d" % [place.path, place.line])
	)


# What would be another tool's failure is this one's result, so it goes to a reply of its own.
func _report(action: _Action) -> _Debug._Result:
	var has_gone_on := WAYS_ON.has(action)
	var trouble := _Reply.new()
	var conversation := Conversation.new(_request, _play, trouble)
	var run := _play.run
	var result := _Debug._Result.new(_State.RUNNING, [])
	if conversation.run != null and run.is_starting() and not has_gone_on:
		result.state = _State.STARTING
	elif await conversation.open():
		var status := await ClockCalls.status(conversation)
		if status != null:
			result.frame = status.frame
			result.state = _State.FROZEN if status.frozen else _State.RUNNING
	match trouble.code:
		Codes.GAME_HALTED:
			result.state = _State.HALTED
			if has_gone_on and action != _Action.CONTINUE and not _is_at_breakpoint():
				run.halt.note_step()
				trouble.message = run.halt.sentence() + Conversation.HALT_ADVICE
			result.halt = run.halt.report()
		Codes.GAME_UNRESPONSIVE:
			result.state = _State.UNRESPONSIVE
			result.stack = conversation.stuck_at
		Codes.GAME_NOT_RUNNING, Codes.GAME_QUIT, Codes.GAME_CRASHED:
			result.state = _State.STOPPED
			if run != null and run.is_over:
				result.ending = run.ending
				if run.exit_code >= 0:
					result.exit_code = run.exit_code
	for path_and_line in _play.breakpoints:
		result.breakpoints.append(_Debug._ScriptLine.new.callv(path_and_line))
	var state := "The game is %s." % _Debug.STATE_WORDS[result.state]
	_request.say(trouble.message if trouble.failed else state)
	return result
