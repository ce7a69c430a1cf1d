@tool
extends RefCounted
## The actions of godot_debug. Each ends in a report of the game's state.

const Codes := preload("../../generated/codes.gd")
const Conversation := preload("../../editor/play/conversation.gd")
const Limits := preload("../../generated/limits.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const _Request := preload("../request.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const TextFiles := preload("../../editor/files/text_files.gd")
const _TokenKind := preload("../../core/text/script_tokens.gd")._Kind
const Wire := preload("../../shared/wire.gd")

## The engine's name for each way of going on from a halt.
const MOVES: Dictionary[String, String] = {
	"continue": "continue",
	"step_over": "next",
	"step_into": "step",
	"step_out": "out",
}

var _request: _Request


func _init(request: _Request) -> void:
	_request = request


func act(action: String) -> void:
	if action in [Wire.FREEZE, Wire.RESUME]:
		var conversation := Conversation.new(_request, _request.editor.play)
		if await conversation.open():
			await conversation.relay(action, {})
	elif MOVES.has(action):
		await _go_on(MOVES[action])
	elif action != Wire.STATUS:
		_change_breakpoint(action == "set_breakpoint")
	if not _request.failed:
		await _report()


func _go_on(move: String) -> void:
	var run := _request.editor.play.live_run()
	if run == null:
		await Conversation.new(_request, _request.editor.play).open()
	elif run.halt == null:
		var text := "The game is not halted. Set a breakpoint; a frozen game goes on with resume."
		_request.fail(Codes.INVALID_ARGUMENT, text)
	elif not run.halt.is_on_main_thread:
		var text := "A worker thread is halted, which only the editor's Debugger can continue."
		_request.fail(Codes.UNSUPPORTED, text)
	else:
		var halt := run.halt
		run.tell_engine(move)
		await _request.wait_until(func() -> bool: return run.halt != halt, "the game to go on")


func _change_breakpoint(is_set: bool) -> void:
	if not (_request.args.has("path") and _request.args.has("line")):
		_request.fail(Codes.INVALID_ARGUMENT, "A breakpoint needs path and line.")
		return
	var resolve := ProjectPaths.resolve_file if is_set else ProjectPaths.resolve
	var path: String = resolve.call(_request.text("path"), _request)
	var point := {"path": path, "line": _request.integer("line")}
	if _request.failed or (is_set and not _check_line(path, _request.integer("line"))):
		return
	var play := _request.editor.play
	play.breakpoints.erase(point)
	if is_set:
		play.breakpoints.append(point)
	if play.live_run() != null:
		play.run.tell_engine("breakpoint", [path, point.line, is_set])


func _check_line(path: String, line: int) -> bool:
	var tokens := _ScriptTokens.new(TextFiles.read(path) if path.ends_with(".gd") else "")
	var first := tokens.first_from_line(line)
	var start := tokens.statement_start(first)
	var is_function := tokens.text(start) == "func" or tokens.matches(start, ["static", "func"])
	var is_heading := is_function and tokens.text(tokens.statement_end(start) - 1) == ":"
	var has_code := tokens.kind(first) != _TokenKind.LINE_END and tokens.line(first) == line
	if is_heading or not has_code:
		var text := "Line %d of %s has no GDScript statement, so the game would never halt there."
		_request.fail(Codes.INVALID_ARGUMENT, text % [line, path])
	elif _request.editor.play.breakpoints.size() >= Limits.BREAKPOINTS:
		_request.fail(Codes.TOO_LARGE, "%d breakpoints are set. Clear some." % Limits.BREAKPOINTS)
	return not _request.failed


func _report() -> void:
	var play := _request.editor.play
	var trouble := _Reply.new()
	var conversation := Conversation.new(_request, _request.editor.play, trouble)
	var data := {"state": "running", "breakpoints": play.breakpoints}
	var has_moved := MOVES.has(_request.text("action"))
	if conversation.run != null and conversation.run.is_starting() and not has_moved:
		data.state = "starting"
	elif await conversation.open():
		var status := await conversation.ask(Wire.STATUS)
		if status != null:
			data.frame = status.data.frame
			data.state = "frozen" if status.data.frozen else "running"
	match trouble.code:
		Codes.GAME_HALTED:
			data.merge({"state": "halted", "halt": trouble.data}, true)
		Codes.GAME_UNRESPONSIVE:
			data.merge({"state": "unresponsive", "stack": trouble.data.stack}, true)
		Codes.GAME_NOT_RUNNING, Codes.GAME_QUIT, Codes.GAME_CRASHED:
			data.state = "stopped"
			if trouble.data.has("ending"):
				data.ending = trouble.data.ending
	_request.succeed(trouble.message if trouble.failed else "The game is %s." % data.state, data)
