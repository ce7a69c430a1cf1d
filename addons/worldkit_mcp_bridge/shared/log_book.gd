@tool
extends Logger
## The newest output and errors of this process, or of another whose entries are added by hand.
## Register it with core/log_relay.gd. Any thread may log.

const Codes := preload("../generated/codes.gd")
const Limits := preload("../generated/limits.gd")
const _Page := preload("../core/page.gd")
const Protocol := preload("../generated/protocol.gd")
const _Reply := preload("../core/reply.gd")

## From the mildest to the worst.
const SEVERITIES: Array[String] = ["info", "warning", "error"]
## How far back a fault looks for its twin: faults that repeat every frame take turns.
const FOLD_DISTANCE := 16
const PAGE_BYTES := 12_000
const STACK_DEPTH := 8

## While set, what the main thread logs is left out: the errors of a draft are not the project's.
static var is_muted := false

var _name := Crypto.new().generate_random_bytes(4).hex_encode()
var _colors := RegEx.create_from_string(r"\x1b\[[0-9;]*m")
var _mutex := Mutex.new()
## By serial number, from [member _first] up to but not including [member _next].
var _entries: Dictionary[int, Dictionary] = {}
var _first := 0
var _next := 0
## Entries before this one have been read, so a repeat of one of them is news.
var _unread := 0


func _log_message(message: String, is_error: bool) -> void:
	if not _is_silenced():
		add("error" if is_error else "info", message.trim_suffix("\n"))


func _log_error(
	_function: String,
	file: String,
	line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	error_type: int,
	script_backtraces: Array[ScriptBacktrace],
) -> void:
	if _is_silenced():
		return
	var stack: Array[String] = []
	for trace in script_backtraces:
		for index in trace.get_frame_count():
			var place := [trace.get_frame_file(index), trace.get_frame_line(index)]
			if str(place[0]).begins_with("res://" + Protocol.ADDON_FOLDER):
				break
			# push_error() and the engine's checks name a C++ file; their caller matters more.
			if stack.is_empty() and error_type in [ERROR_TYPE_ERROR, ERROR_TYPE_WARNING]:
				file = place[0]
				line = place[1]
			stack.append("%s:%d in %s" % (place + [trace.get_frame_function(index)]))
	var severity := "warning" if error_type == ERROR_TYPE_WARNING else "error"
	var message := code if rationale.is_empty() else rationale
	add(severity, message, file, line, stack if stack.size() > 1 else [])


## [param severity] is one of [constant SEVERITIES]; [param stack] has one text for each call.
func add(severity: String, message: String, path := "", line := 0, stack: Array = []) -> void:
	var entry := {
		"severity": severity,
		"message": _colors.sub(message.left(Limits.LOG_LINE_LENGTH), "", true),
	}
	if message.length() > Limits.LOG_LINE_LENGTH:
		entry.full_length = message.length()
	if not path.is_empty():
		entry.merge({"path": path.left(Limits.LOG_LINE_LENGTH), "line": line})
	if not stack.is_empty():
		entry.stack = stack.slice(0, STACK_DEPTH)
	_mutex.lock()
	if not _fold(entry):
		_entries[_next] = {"entry": entry, "count": 1}
		_next += 1
		if _next - _first > Limits.LOG_ENTRIES:
			_entries.erase(_first)
			_first += 1
	_mutex.unlock()


## How many entries were ever added.
func entry_count() -> int:
	return _next


## Succeeds with the result of godot_get_logs for its [param args].
func answer(args: Dictionary, reply: _Reply) -> void:
	var data := read(args, reply)
	if reply.failed:
		return
	var entries: Array = data.entries
	var rest := "More follow; pass cursor." if data.truncated else "Pass cursor to get newer ones."
	reply.succeed("%d entries. %s" % [entries.size(), rest], data)


## One page, as the `cursor`, `severity` and `latest` of [param args] ask.
func read(args: Dictionary, reply: _Reply) -> Dictionary:
	var cursor: String = args.get("cursor", _cursor(0))
	var start := cursor.get_slice("-", 1).to_int()
	var least := SEVERITIES.find(str(args.get("severity", SEVERITIES[0])))
	var data := {}
	_mutex.lock()
	if cursor == _cursor(start) and start <= _next:
		var is_latest: bool = args.get("latest", false)
		data = _page(start, least, is_latest)
	_mutex.unlock()
	if data.is_empty():
		var text := "The cursor is from another log, run or editor session. Start without it."
		reply.fail(Codes.STALE_CURSOR, text)
	return data


func _page(start: int, least: int, is_latest: bool) -> Dictionary:
	var page := _Page.new(Limits.RETURNED_NODES, PAGE_BYTES)
	var serials := range(maxi(start, _first), _next)
	if is_latest:
		serials.reverse()
	var resume := _next
	var skipped := maxi(_first - start, 0)
	for serial: int in serials:
		var entry: Dictionary = _entries[serial].entry
		if SEVERITIES.find(str(entry.severity)) < least:
			continue
		var count: int = _entries[serial].count
		if not page.add(entry if count == 1 else entry.merged({"count": count})):
			if is_latest:
				skipped = serial + 1 - start
			else:
				resume = serial
			break
	if is_latest:
		page.items.reverse()
	_unread = maxi(_unread, resume)
	var data := {"entries": page.items, "truncated": resume < _next, "cursor": _cursor(resume)}
	if skipped > 0:
		data.skipped = skipped
	return data


func _fold(entry: Dictionary) -> bool:
	var distance := 1 if entry.severity == SEVERITIES[0] else FOLD_DISTANCE
	for serial in range(maxi(_next - distance, maxi(_unread, _first)), _next):
		if _entries[serial].entry == entry:
			_entries[serial].count += 1
			return true
	return false


func _cursor(serial: int) -> String:
	return "%s-%d" % [_name, serial]


func _is_silenced() -> bool:
	return is_muted and OS.get_thread_caller_id() == OS.get_main_thread_id()
