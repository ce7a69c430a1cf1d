extends Logger
## Passes on what printraw prints, which the engine leaves out of the output that it sends.

const Uplink := preload("runtime/uplink.gd")
const Wire := preload("../shared/wire.gd")

## Each message is charged this much, so that a flood of short ones does not fill the link.
const MESSAGE_COST := 100

var _mutex := Mutex.new()
var _text := ""
var _second := -1
var _allowance := 0
## By [path, line].
var _is_raw_line: Dictionary[Array, bool] = {}


## With [param keeps_order], the engine's output so far is sent first.
func flush(keeps_order := true) -> void:
	if _text.is_empty():
		return
	_mutex.lock()
	if _second != Time.get_ticks_msec() >> 10:
		_second = Time.get_ticks_msec() >> 10
		_allowance = ProjectSettings.get_setting("network/limits/debugger/max_chars_per_second")
	var text := _text.left(maxi(_allowance, 0))
	_allowance -= _text.length() + MESSAGE_COST
	_text = ""
	var ending := "" if _allowance > 0 else "\n[output overflow, print less text!]"
	_mutex.unlock()
	if text and keeps_order:
		Uplink.pump()
	if text:
		Uplink.send(Wire.RAW_OUTPUT, [text + ending])


# As in uplink.gd, the default arguments keep someone who steps into a print out of here.
func _log_message(
	message: String,
	is_error: bool,
	lines_left := EngineDebugger.get_lines_left(),
	_unseen: Variant = EngineDebugger.call(&"set_lines_left", -1),
) -> void:
	if not is_error and (not message.ends_with("\n") or _comes_from_printraw()):
		_mutex.lock()
		_text += message
		_mutex.unlock()
	else:
		flush()
	EngineDebugger.set_lines_left(lines_left)


# A logger hears the same from print("a") as from printraw("a\n"), so only the caller's line tells.
func _comes_from_printraw() -> bool:
	var place := []
	for trace in Engine.capture_script_backtraces():
		# The first two calls are this and _log_message.
		if trace.get_language_name() == "GDScript" and trace.get_frame_count() > 2:
			place = [trace.get_frame_file(2), trace.get_frame_line(2)]
	_mutex.lock()
	if place and not _is_raw_line.has(place):
		var script := ResourceLoader.get_cached_ref(str(place[0])) as Script
		var number: int = place[1]
		var line := "" if script == null else script.source_code.get_slice("\n", number - 1)
		_is_raw_line[place] = line.contains("printraw(")
	var is_raw: bool = _is_raw_line.get(place, false)
	_mutex.unlock()
	return is_raw
