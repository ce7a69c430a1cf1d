@tool
extends RefCounted
## Keeps the newest output and errors for godot_get_logs. It hears this process once it is added to
## core/log_relay.gd; the entries of another process are given to [method add]. Any thread may log.

const _ErrorWatch := preload("../core/error_watch.gd")
const _GetLogs := preload("../generated/tools/get_logs.gd")
const Limits := preload("../generated/limits.gd")
const _LogEntry := preload("../generated/types/log_entry.gd")
const _Page := preload("../core/page.gd")
const Protocol := preload("../generated/protocol.gd")
const _Severity := preload("../generated/types/enums.gd")._Severity

## A warning or an error counts as a repeat if it equals one of this many newest entries. More than
## one, since several errors that recur in every frame take turns.
const REPEAT_DISTANCE := 16
const PAGE_BYTES := 12_000
const STACK_DEPTH := 8

static var _is_muted := false

var _name := Crypto.new().generate_random_bytes(4).hex_encode()
var _colors := RegEx.create_from_string(r"\x1b\[[0-9;]*m")
var _mutex := Mutex.new()
## By serial number, from [member _first] up to but not including [member _next].
var _entries: Dictionary[int, _LogEntry] = {}
var _first := 0
var _next := 0
## Entries before this one have been read, so a repeat of one of them gets a new entry.
var _unread := 0


## Runs [param work], and returns the errors that it logs, which no log book keeps: those of a draft
## are not the project's. See core/log_relay.gd for their form.
static func keep_out(work: Callable) -> Array[Dictionary]:
	var watch := _ErrorWatch.new()
	watch.start()
	_is_muted = true
	work.call()
	_is_muted = false
	return watch.stop()


func hear_message(message: String, is_error: bool) -> void:
	if not (_is_muted and Thread.is_main_thread()):
		add(_Severity.ERROR if is_error else _Severity.INFO, message.trim_suffix("\n"))


func hear_error(error: Dictionary) -> void:
	if _is_muted and Thread.is_main_thread():
		return
	var file: String = error.file
	var line: int = error.line
	var is_warning: bool = error.type == Logger.ERROR_TYPE_WARNING
	var stack: Array[String] = []
	for trace: ScriptBacktrace in error.traces:
		for index in trace.get_frame_count():
			var place := [trace.get_frame_file(index), trace.get_frame_line(index)]
			if str(place[0]).begins_with("res://" + Protocol.ADDON_FOLDER):
				break
			# push_error() and the engine's checks name a C++ file; their caller matters more.
			if stack.is_empty() and (is_warning or error.type == Logger.ERROR_TYPE_ERROR):
				file = place[0]
				line = place[1]
			stack.append("%s:%d in %s" % (place + [trace.get_frame_function(index)]))
	var severity := _Severity.WARNING if is_warning else _Severity.ERROR
	add(severity, str(error.message), file, line, stack if stack.size() > 1 else [])


## [param stack] has one text for each call.
func add(severity: _Severity, message: String, path := "", line := 0, stack: Array = []) -> void:
	var text := _colors.sub(message.left(Limits.LOG_LINE_LENGTH), "", true)
	var entry := _LogEntry.new(severity, text)
	if message.length() > Limits.LOG_LINE_LENGTH:
		entry.full_length = message.length()
	if not path.is_empty():
		entry.path = path.left(Limits.LOG_LINE_LENGTH)
		entry.line = line
	if not stack.is_empty():
		var more := ["… and %d more" % (stack.size() - STACK_DEPTH)]
		entry.stack = stack if stack.size() <= STACK_DEPTH else stack.slice(0, STACK_DEPTH) + more
	_mutex.lock()
	if not _count_as_repeat(entry):
		_entries[_next] = entry
		_next += 1
		if _next - _first > Limits.LOG_ENTRIES:
			_entries.erase(_first)
			_first += 1
	_mutex.unlock()


## How many entries were ever added.
func entry_count() -> int:
	return _next


## One page of the entries from [param cursor] on that are [param least] or worse, or with
## [param is_latest] the last page of them. Null for a cursor that is not this log's.
func read(least := _Severity.INFO, cursor := "", is_latest := false) -> _GetLogs._Result:
	var start := cursor.get_slice("-", 1).to_int()
	_mutex.lock()
	var is_own := cursor in ["", _cursor(start)] and start <= _next
	var result := _page(start, least, is_latest) if is_own else null
	_mutex.unlock()
	return result


func next_serial() -> int:
	return _next


## Those that are still kept. They stay unread.
func entries_from(serial: int) -> Array[_LogEntry]:
	var entries: Array[_LogEntry] = []
	_mutex.lock()
	for at in range(maxi(serial, _first), _next):
		entries.append(_entries[at])
	_mutex.unlock()
	return entries


func _page(start: int, least: _Severity, is_latest: bool) -> _GetLogs._Result:
	var entries: Array[_LogEntry] = []
	var page := _Page.new(Limits.RETURNED_NODES, PAGE_BYTES).into(entries)
	var serials := range(maxi(start, _first), _next)
	if is_latest:
		serials.reverse()
	var resume := _next
	var skipped := maxi(_first - start, 0)
	for serial: int in serials:
		if _entries[serial].severity >= least and not page.add(_entries[serial]):
			if is_latest:
				skipped = serial + 1 - start
			else:
				resume = serial
			break
	if is_latest:
		entries.reverse()
	_unread = maxi(_unread, resume)
	var result := _GetLogs._Result.new(entries, resume < _next, _cursor(resume))
	if skipped > 0:
		result.skipped = skipped
	return result


func _count_as_repeat(entry: _LogEntry) -> bool:
	var distance := 1 if entry.severity == _Severity.INFO else REPEAT_DISTANCE
	for serial in range(maxi(_next - distance, maxi(_unread, _first)), _next):
		var old := _entries[serial]
		if old.message == entry.message and _details(old) == _details(entry):
			old.count = maxi(old.count, 1) + 1
			return true
	return false


func _details(entry: _LogEntry) -> Array:
	return [entry.severity, entry.path, entry.line, entry.stack, entry.full_length]


func _cursor(serial: int) -> String:
	return "%s-%d" % [_name, serial]
