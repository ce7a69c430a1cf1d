@tool
extends EditorDebuggerPlugin
## The editor's end of the debugger link. Each running instance of the game is one session.

signal session_started(id: int)
## With "breaked", "continued" and "stopped" among the messages.
signal message_received(id: int, message: String, data: Array)

const _ScriptDebugger := preload("../internals/script_debugger.gd")
const Wire := preload("../../shared/wire.gd")

var _debuggers: Dictionary[int, _ScriptDebugger] = {}


func _setup_session(id: int) -> void:
	var session := get_session(id)
	_debuggers[id] = _ScriptDebugger.new(session)
	_debuggers[id].listen(_on_engine_message.bind(id))
	session.started.connect(session_started.emit.bind(id))
	session.breaked.connect(_on_breaked.bind(id))
	session.continued.connect(_on_engine_message.bind("continued", [], id))
	session.stopped.connect(_on_engine_message.bind("stopped", [], id))


func _has_capture(capture: String) -> bool:
	return capture == Wire.CAPTURE


func _capture(message: String, data: Array, id: int) -> bool:
	message_received.emit(id, message.trim_prefix(Wire.CAPTURE + ":"), data)
	return true


## Whether the game's output, errors and stacks can be read in this editor.
func hears_engine() -> bool:
	return _debuggers.values().all(func(it: _ScriptDebugger) -> bool: return it.is_available())


func is_open(id: int) -> bool:
	return _debuggers[id].is_open() or get_session(id).is_active()


## The id of a session that is open, or -1.
func open_session() -> int:
	return _debuggers.keys().find_custom(is_open)


func _on_breaked(can_continue: bool, id: int) -> void:
	message_received.emit(id, "breaked", [can_continue])


func _on_engine_message(message: String, data: Array, id: int) -> void:
	if not message.contains(":"):
		message_received.emit(id, message, data)
