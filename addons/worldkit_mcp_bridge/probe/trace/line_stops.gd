extends RefCounted
## Runs code of ours before chosen lines of the game, and before each line that follows one.
##
## GDScript has no hook for that but a breakpoint: compiling a script anew would end its coroutines.
## At a breakpoint the engine takes the editor's messages one by one until it is told to go on, and
## leaves the rest for the next. So editor/play/trace_relay.gd sends a supply of them: a look, which
## comes here, then "next" or "continue", and so on. The last look says that the supply is spent.
##
## At each breakpoint the editor would come to the front and open the script, but not while another
## thread is halted. So a thread of ours claims to be, for as long as this is open.

## The game is about to run the innermost line of [param stack].
signal stopped(stack: Array[Array])

const Stacks := preload("../runtime/stacks.gd")
const Uplink := preload("../runtime/uplink.gd")
const Wire := preload("../../shared/wire.gd")

## The calls between the game's line and [method Stacks.now].
const OWN_CALLS := 3

## False once the game has halted in earnest, or if the editor does not take part.
var is_open := false
## Another thread ran a chosen line, after which none is followed any more.
var has_met_thread := false

## The breakpoints that are ours, as [path, line].
var _lines: Dictionary[Array, bool] = {}
var _was_skipping := EngineDebugger.is_skipping_breakpoints()
var _thread := Thread.new()
var _release := Semaphore.new()
var _has_supply := false
## The number of the latest supply whose last look has come.
var _spent_supply := 0
var _is_looking := false
var _is_discarding := false
## The stop has been looked at, and waits for the command "next".
var _awaits_next := false


func open() -> void:
	EngineDebugger.register_message_capture(Wire.TRACE_CAPTURE, _capture)
	Uplink.send(Wire.TRACE_BEGUN)
	_thread.start(_claim_halt)
	Uplink.wait_until(func() -> bool: return is_open)


func close() -> void:
	discard_supply()
	_end()
	EngineDebugger.unregister_message_capture(Wire.TRACE_CAPTURE)
	if _was_skipping:
		Uplink.wait_until(EngineDebugger.is_skipping_breakpoints)


func add(path: String, line: int) -> void:
	if is_open and not has_met_thread and not EngineDebugger.is_breakpoint(line, path):
		_lines[[path, line]] = true
		EngineDebugger.insert_breakpoint(line, path)


## False if that is no line of ours.
func remove(path: String, line: int) -> bool:
	if _lines.has([path, line]):
		EngineDebugger.remove_breakpoint(line, path)
	return _lines.erase([path, line])


func remove_all() -> void:
	for place: Array in _lines.keys():
		remove.callv(place)


## Whether the line after the innermost of [param stack] will be a stop too.
func is_followed(stack: Array[Array]) -> bool:
	return stack.any(_is_breakpoint)


## Outside a breakpoint the engine drops all commands that have arrived, which may be half a pair.
func discard_supply(may_go_on := true) -> void:
	if _has_supply:
		_is_discarding = true
		Uplink.wait_until(func() -> bool: return not _has_supply)
		_is_discarding = false
		_tell_spent(may_go_on)


# If the game is halted, the editor sends more with [param may_go_on], and otherwise reports the
# halt.
static func _tell_spent(may_go_on: bool) -> void:
	Uplink.send(Wire.TRACE_SPENT, [may_go_on, Wire.filler()])


func _claim_halt() -> void:
	var data := [false, Wire.TRACE_REASON, false, OS.get_thread_caller_id()]
	EngineDebugger.send_message("debug_enter", data)
	_release.wait()
	EngineDebugger.send_message("debug_exit", [])


func _end() -> void:
	remove_all()
	is_open = false
	if _thread.is_started():
		_release.post()
		_thread.wait_to_finish()
		Uplink.send(Wire.TRACE_ENDED, [_was_skipping])


# As in uplink.gd, the default arguments switch stepping off in here.
func _capture(
	message: String,
	data: Array,
	lines_left := EngineDebugger.get_lines_left(),
	depth := EngineDebugger.get_depth(),
	_unseen: Variant = EngineDebugger.call(&"set_lines_left", -1),
) -> bool:
	match message:
		# While the game runs, each look's first line takes in the next, so they come last to first.
		Wire.TRACE_LOOK when data[1] > _spent_supply:
			_spent_supply = _spent_supply if data[0] else data[1]
			_look(str(data[0]), lines_left, depth)
		Wire.TRACE_BEGUN:
			is_open = true
		Wire.TRACE_THREAD:
			has_met_thread = true
			remove_all()
		Wire.TRACE_HALT:
			_end()
			EngineDebugger.send_message("debug_enter", data)
	EngineDebugger.set_depth(depth)
	return EngineDebugger.call(&"set_lines_left", lines_left) == null


# [param command] comes next, and is empty at the end of the supply.
func _look(command: String, lines_left: int, depth: int) -> void:
	_has_supply = command != ""
	if _is_discarding:
		return
	# A getter that is read at a stop may have a stop of its own.
	if _is_looking:
		if not _has_supply:
			_tell_spent(true)
		return
	_is_looking = true
	var stack := Stacks.now(OWN_CALLS)
	# A look that interrupts the probe tells nothing of why the game may be halted beneath.
	var is_in_probe := lines_left != 0 and (stack.is_empty() or not Stacks.is_game(stack[0]))
	var is_ours := not is_in_probe and (_awaits_next or _is_our_stop(stack, lines_left, depth))
	if is_ours and command:
		if not _awaits_next:
			stopped.emit(stack)
		_awaits_next = command != "next" and is_followed(stack)
	if command.is_empty():
		_tell_spent(is_ours or is_in_probe)
	elif _awaits_next or not is_ours:
		_swallow_command()
	if not is_ours:
		discard_supply(is_in_probe)
	_is_looking = false


# A look also comes while the game runs, at an error, and at a breakpoint of the person's. After
# "next" the engine has one line left, and counts the depth of calls, including that of _capture.
func _is_our_stop(stack: Array[Array], lines_left: int, depth: int) -> bool:
	if stack.is_empty() or not _is_breakpoint(stack[0]):
		return lines_left == 0
	var is_just_reached := lines_left <= 0 or depth > 1
	return is_just_reached and (_was_skipping or _lines.has(stack[0].slice(0, 2)))


static func _is_breakpoint(entry: Array) -> bool:
	return EngineDebugger.is_breakpoint.call(entry[1], entry[0])


# A halt inside the halt takes one command. After it the engine serves the link as if it ran. Both
# calls are in one line, since "next" would stop at the following one.
static func _swallow_command() -> void:
	var _both := [EngineDebugger.call(&"debug"), EngineDebugger.call(&"set_lines_left", -1)]
