@tool
extends RefCounted
## Runs a client's GDScript with full trust, in the editor or in the game.

const Classes := preload("../../core/classes.gd")
const Codes := preload("../../generated/codes.gd")
const _Encoder := preload("../values/encoder.gd")
const _LogBook := preload("../log_book.gd")
const _LogEntry := preload("../../generated/types/log_entry.gd")
const LogRelay := preload("../../core/log_relay.gd")
const Nesting := preload("../../core/text/nesting.gd")
const _Reply := preload("../../core/reply.gd")
const _Result := preload("../../generated/tools/run_script_snippet.gd")._Result
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const _Severity := preload("../../generated/types/enums.gd")._Severity
const WarningLevels := preload("warning_levels.gd")

## How the engine names a script that has no file.
const PATHLESS := "gdscript://"
const VALUE_LENGTH := 4_000

var _script := GDScript.new()
## How many lines were put above the client's source.
var _added_lines := 0
var _takes_root := true
var _book := _LogBook.new()
var _has_crashed := false
var _is_done := false
var _value: Variant


## [param source] is a function body, or a script with `func run(root)`; [param root] may be null.
## Only a snippet that awaits takes frames, at most until [param deadline_msec], or until
## [param is_cancelled] says so. Null after a failure.
static func answer(
	source: String, root: Node, reply: _Reply, deadline_msec: int, is_cancelled := Callable()
) -> _Result:
	var snippet := new(source)
	if not snippet._compile(reply):
		return null
	return await snippet._run(root, reply, deadline_msec, is_cancelled)


## Fails [param reply] with the compiler's errors. A game halts in the debugger at a compile
## error, so the editor asks this before it sends a snippet there.
static func check(source: String, reply: _Reply) -> bool:
	return new(source)._compile(reply)


func _init(source: String) -> void:
	var code := source.trim_prefix("\ufeff").replace("\r\n", "\n")
	var head := "@tool\n" + WarningLevels.ignore_all()
	var tokens := _ScriptTokens.new(code)
	var is_script := false
	for index in tokens.find("func"):
		var first := index - 1 if tokens.text(index - 1) == "static" else index
		var is_top_level := tokens.statement_start(first) == first and not tokens.indentation(first)
		if is_top_level and not is_script and tokens.matches(index + 1, ["run", "("]):
			is_script = true
			_takes_root = tokens.kind(index + 3) == _ScriptTokens._Kind.NAME
	if is_script:
		code = tokens.without("@tool")
	else:
		head += "func run(root: Node):\n"
		code = _indented(_ScriptTokens.new(code.dedent() + "\npass"))
	_added_lines = head.count("\n")
	_script.source_code = head + code + "\n"


## Godot tells of a script error only by logging it. Other scripts go on running while the snippet
## awaits, and their errors are not its own.
func hear_error(error: Dictionary) -> void:
	if error.type == Logger.ERROR_TYPE_SCRIPT and str(error.file).begins_with(PATHLESS):
		_has_crashed = _has_crashed or Thread.is_main_thread()


# One level deeper, with the kind of indentation that the code has, and its strings unchanged.
static func _indented(tokens: _ScriptTokens) -> String:
	var gaps := PackedStringArray()
	for index in tokens.size():
		var is_line_start := tokens.kind(index - 1) == _ScriptTokens._Kind.LINE_END
		gaps.append(("\n" if is_line_start else "") + tokens.gap_before(index))
	var indent := "\t" if " ".join(gaps).contains("\n\t") else " "
	var pieces := PackedStringArray()
	for index in tokens.size():
		pieces.append(gaps[index].replace("\n", "\n" + indent))
		pieces.append(tokens.text(index).trim_suffix("\n"))
	return "".join(pieces).trim_prefix("\n")


func _compile(reply: _Reply) -> bool:
	if not Nesting.allows(_script.source_code, false, reply):
		return false
	var result := _Result.new(null, [], [])
	var codes: Array[Error] = []
	for found in _LogBook.keep_out(func() -> void: codes.append(_script.reload())):
		var entry := _LogEntry.new(_Severity.ERROR, str(found.message))
		entry.path = found.file
		entry.line = found.line
		result.errors.append(_with_own_line(entry))
	if codes[0] != OK:
		_fail(reply, "The snippet does not compile, so nothing ran", result)
	return codes[0] == OK


func _run(root: Node, reply: _Reply, deadline_msec: int, is_cancelled: Callable) -> _Result:
	LogRelay.add(_book)
	LogRelay.add(self)
	var instance := _instantiate(root, reply)
	if instance != null:
		@warning_ignore("missing_await")
		_call(instance, [root] if _takes_root else [])
		var tree := Engine.get_main_loop() as SceneTree
		while not (_is_done or _has_crashed) and Time.get_ticks_msec() < deadline_msec:
			if is_cancelled.is_valid() and is_cancelled.call():
				break
			await tree.process_frame
	LogRelay.remove(_book)
	LogRelay.remove(self)
	var node := instance as Node if is_instance_valid(instance) else null
	if node != null and node.get_parent() == null:
		node.queue_free()
	return null if reply.failed else _report(root if is_instance_valid(root) else null, reply)


# The signatures are checked first: Godot would blame the addon, as the caller, for a wrong call.
func _instantiate(root: Node, reply: _Reply) -> Object:
	var given := {"_init": [], "run": [root] if _takes_root else []}
	for method in _script.get_script_method_list():
		var arguments: Array = given.get(method.name, [])
		if given.has(method.name) and not _accepts(method, arguments):
			var text := "%s cannot be called like that. Declare run(root), and _init() if any."
			reply.fail(Codes.INVALID_ARGUMENT, text % method.name)
	if _script.is_abstract():
		reply.fail(Codes.INVALID_ARGUMENT, "The snippet's class is abstract. Leave that out.")
	return null if reply.failed else _script.new()


func _accepts(method: Dictionary, arguments: Array) -> bool:
	var parameters: Array = method.args
	if parameters.size() - len(method.default_args) > arguments.size():
		return false
	if arguments.is_empty() or parameters[0].type == TYPE_NIL:
		return true
	var root: Node = arguments[0]
	var type: String = parameters[0]["class_name"]
	return parameters[0].type == TYPE_OBJECT and (root == null or Classes.is_instance(root, type))


func _call(instance: Object, arguments: Array) -> void:
	_value = await instance.callv(&"run", arguments)
	_is_done = true


func _report(root: Node, reply: _Reply) -> _Result:
	var result := _Result.new(null, [], [])
	var output := _book.read()
	for entry in output.entries:
		if entry.severity == _Severity.INFO:
			var line := entry.message + ("…" if entry.has_full_length else "")
			result.prints.append(line + (" (%d times)" % entry.count if entry.has_count else ""))
	result.errors.assign(_book.read(_Severity.WARNING).entries.map(_with_own_line))
	if output.truncated or output.has_skipped:
		reply.warn("The snippet printed more than fits here; godot_get_logs has more.")
	if _has_crashed:
		_fail(reply, "The snippet hit an error, and what it did before stays", result)
	elif not _is_done:
		var text := "The snippet still awaits something, and may yet go on. Read the state."
		reply.fail(Codes.OUTCOME_UNKNOWN, text, _details(result))
	else:
		result.value = _Encoder.new(root, VALUE_LENGTH).encode(_value)
		reply.say("Ran the snippet.")
	return null if reply.failed else result


# An error in the snippet gets the line number that the client sees, and no path.
func _with_own_line(entry: _LogEntry) -> _LogEntry:
	if entry.path.begins_with(PATHLESS):
		entry.line = maxi(entry.line - _added_lines, 1)
		entry.has_path = false
	return entry


func _fail(reply: _Reply, what: String, result: _Result) -> void:
	for entry in result.errors:
		if entry.severity == _Severity.ERROR:
			what += ": %s (line %d)" % [entry.message, entry.line]
			break
	reply.fail(Codes.SCRIPT_ERROR, what + ". Fix it and run it again.", _details(result))


# A failure tells the prints and the errors, and has no value.
func _details(result: _Result) -> Dictionary:
	var details := result.to_json()
	details.erase("value")
	return details
