@tool
extends RefCounted
## The editor's part of a trace: only the editor can let a game go on from a breakpoint. It sends
## many such commands at once, each after a message that lets the probe look at the game, so a stop
## costs no round trip. probe/trace/line_stops.gd explains the rest.

const _Halt := preload("halt.gd")
const _ScriptDebugger := preload("../internals/script_debugger.gd")
const Wire := preload("../../shared/wire.gd")

const FEWEST_STOPS := 32
## Each stop is two messages in each direction, and the link drops those past 2,048 that wait.
const MOST_STOPS := 256

var debugger: _ScriptDebugger

var _is_on := false
## The game has commands left, or they are on their way.
var _is_supplied := false
var _supplies := 0
var _stops := FEWEST_STOPS
## The data of each `debug_enter` of the main thread that has had no `debug_exit`.
var _entered: Array[Array] = []
## The other threads that were let go on, and have not said that they did.
var _leaving := 0


## False for a message that is no part of a trace. [param tell] sends one to the game.
func take(message: String, data: Array, tell: Callable) -> bool:
	if message == Wire.TRACE_BEGUN:
		_is_on = true
		_is_supplied = false
		_entered.clear()
		_leaving = 0
	if not _is_on:
		return false
	match message:
		"debug_enter":
			_enter(data, tell)
		"debug_exit" when _leaving > 0:
			_leaving -= 1
		"debug_exit":
			_entered.pop_back()
		Wire.TRACE_SPENT:
			_is_supplied = false
			# A supply that lasts for a whole frame saves round trips.
			_stops = clampi(_stops * 2 if _entered else _stops - 2, FEWEST_STOPS, MOST_STOPS)
			var is_error: bool = _entered and not _entered[-1][0]
			if _entered and data[0] and not is_error:
				_supply(tell)
			elif _entered:
				tell.call(_to_probe(Wire.TRACE_HALT), _entered[-1])
		Wire.TRACE_ENDED:
			_is_on = false
			if data[0]:
				tell.call("set_skip_breakpoints", [true])
	return _is_on or message == Wire.TRACE_ENDED


static func _to_probe(message: String) -> String:
	return "%s:%s" % [Wire.TRACE_CAPTURE, message]


func _enter(data: Array, tell: Callable) -> void:
	var halt := _Halt.new(data)
	if data[1] == Wire.TRACE_REASON:
		tell.call("set_skip_breakpoints", [false])
		tell.call(_to_probe(Wire.TRACE_BEGUN), [])
	elif not halt.is_on_main_thread:
		tell.call(_to_probe(Wire.TRACE_THREAD), [])
		_leaving += 1
		debugger.continue_thread.call_deferred(data[3])
	elif str(data[1]).begins_with(_Halt.OVERFLOW_PREFIX):
		# The probe cannot run on top of that stack, so this is reported as any halt is.
		_is_on = false
		tell.call("get_stack_dump", [])
	else:
		_entered.append(data)
		if not _is_supplied:
			_supply(tell)


func _supply(tell: Callable) -> void:
	_is_supplied = true
	_supplies += 1
	var look := _to_probe(Wire.TRACE_LOOK)
	for index in _stops:
		var command := "continue" if index % 2 else "next"
		tell.call(look, [command, _supplies])
		tell.call(command, [])
	tell.call(look, ["", _supplies, Wire.filler()])
