@abstract
extends RefCounted
## Drives the project's own copy of a test framework, and tells the editor what happens. The
## framework alone judges a test. This adds what it passes over: files that do not compile, and the
## places of errors.

const LogRelay := preload("../../core/log_relay.gd")
const Protocol := preload("../../generated/protocol.gd")
const _StartTests := preload("../../generated/probe_calls/start_tests.gd")
const _TestEvent := preload("../../shared/test_event.gd")
const _Type := _TestEvent._Type
const Wording := preload("../../core/wording.gd")

const MAX_MESSAGE := 1500
const MAX_HEARD := 16

var _args: _StartTests._Args
var _tree: SceneTree
## The file whose tests run.
var _path := ""
var _began_msec := 0
## The errors since the last verdict.
var _heard: Array[_Heard] = []
var _mutex := Mutex.new()


class _Heard:
	var message := ""
	var path := ""
	var line := 0
	var is_in_script := false
	## The line of the test's file that led to it; zero if none did.
	var test_line := 0

	func _to_string() -> String:
		return "%s (%s:%d)" % [message, path, line] if path else message


func _init(args: _StartTests._Args) -> void:
	_args = args


func start(tree: SceneTree) -> void:
	_tree = tree
	LogRelay.add(self)
	_prepare()
	var paths := PackedStringArray()
	for path in _args.paths:
		_path = path
		_tell(_Type.LOADING)
		if _compiles():
			paths.append(path)
	_path = ""
	_tell(_Type.LOADING)
	if paths.is_empty():
		_end()
	else:
		_run(paths)


## Any thread may call this.
func hear_error(error: Dictionary) -> void:
	if error.type == Logger.ERROR_TYPE_WARNING:
		return
	var heard := _placed(error)
	if heard.is_in_script and heard.path.begins_with(Protocol.ADDON_PATH):
		var text := "It is incomplete, or a release that worldkit-mcp cannot drive. %s"
		_give_up(text % heard.message)
	_mutex.lock()
	if _heard.size() < MAX_HEARD:
		_heard.append(heard)
	_mutex.unlock()


## Before any test file is loaded.
@abstract func _prepare() -> void


## As the framework loads it, since each turns off some warnings for that.
@abstract func _load(path: String) -> Script


## Calls [method _end] when all is done.
@abstract func _run(paths: PackedStringArray) -> void


func _is_wanted(path: String, test: String) -> bool:
	var is_judged := _TestEvent.key_of(path, test) in _args.judged
	return _TestEvent.is_named(test, _args.name) and not is_judged


func _enter_file(path: String) -> void:
	if path != _path:
		_leave_file()
		_path = path
	_begin_test("")


func _leave_file() -> void:
	if _path:
		_warn_of(_take_heard())
		_tell(_Type.FILE_DONE)
		_path = ""


func _begin_test(test: String) -> void:
	_warn_of(_take_heard())
	_began_msec = Time.get_ticks_msec()
	_tell(_Type.BEGUN, test)


func _judge(type: _Type, test: String, message := "", line := 0) -> void:
	var errors := _take_heard()
	if type != _Type.FAILED:
		_warn_of(errors)
		errors = []
	for error in errors:
		# The frameworks quote an error without its file.
		if error.path and message.contains(error.message):
			message += "\nThe error arose at %s:%d." % [error.path, error.line]
			line = line if line > 0 else error.test_line
			break
	_tell(type, test, message, line)
	if not _tree.process_frame.is_connected(_on_frame_passed):
		_tree.process_frame.connect(_on_frame_passed, CONNECT_ONE_SHOT)


func _on_frame_passed() -> void:
	_tell(_Type.FRAME_PASSED)


func _give_up(reason: String) -> void:
	var errors := _take_heard()
	_tell(_Type.BROKEN, "", reason + (" It logged: %s" % errors[0] if errors else ""))


func _end() -> void:
	_leave_file()
	_tell(_Type.ALL_DONE)


func _tell(type: _Type, test := "", message := "", line := 0) -> void:
	var event := _TestEvent.new()
	event.type = type
	event.path = _path
	event.name = test
	event.message = Wording.clipped(message.strip_edges(), MAX_MESSAGE)
	event.line = maxi(line, 0)
	event.msec = Time.get_ticks_msec() - _began_msec if test else 0
	event.append_to(_args.events_file)


func _compiles() -> bool:
	_warn_of(_take_heard())
	var script := _load(_path)
	if script != null and (script.can_instantiate() or script.is_abstract()):
		return true
	var errors := _take_heard()
	var own := errors.find_custom(func(it: _Heard) -> bool: return it.path == _path and it.line > 0)
	var reason := str(errors[0]) if errors else "godot_check says why."
	_tell(_Type.FAILED, "", "It does not compile: " + reason, 0 if own < 0 else errors[own].line)
	_tell(_Type.FILE_DONE)
	return false


func _take_heard() -> Array[_Heard]:
	_mutex.lock()
	var heard := _heard
	_heard = []
	_mutex.unlock()
	return heard


# A script error leaves its function at once, so the checks after it were never made.
func _warn_of(errors: Array[_Heard]) -> void:
	for error in errors:
		if error.is_in_script:
			_tell(_Type.WARNING, "", "A script error failed no test: %s" % error)
			return


func _placed(error: Dictionary) -> _Heard:
	var heard := _Heard.new()
	heard.message = error.message
	heard.is_in_script = error.type == Logger.ERROR_TYPE_SCRIPT
	# push_error() and the engine's checks name a C++ file; their caller matters more.
	if str(error.file).contains("://"):
		heard.path = error.file
		heard.line = error.line
	for trace: ScriptBacktrace in error.traces:
		for at in trace.get_frame_count():
			if heard.path.is_empty():
				heard.path = trace.get_frame_file(at)
				heard.line = trace.get_frame_line(at)
			if heard.test_line == 0 and trace.get_frame_file(at) == _path:
				heard.test_line = trace.get_frame_line(at)
	return heard
