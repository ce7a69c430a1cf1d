extends RefCounted
## The calls that are running now. A stack is a list of [path, line, function], innermost first.

const Protocol := preload("../../generated/protocol.gd")
const _StackFrame := preload("../../generated/types/stack_frame.gd")

const MAX_REPORTED := 8


## The GDScript calls, without the [param skipped] innermost ones, of which this is the first.
static func now(skipped: int) -> Array[Array]:
	var stack: Array[Array] = []
	for trace in Engine.capture_script_backtraces():
		if trace.get_language_name() == "GDScript":
			for at in range(skipped, trace.get_frame_count()):
				var function := trace.get_frame_function(at)
				stack.append([trace.get_frame_file(at), trace.get_frame_line(at), function])
	return stack


static func is_game(entry: Array) -> bool:
	return not str(entry[0]).begins_with(Protocol.ADDON_PATH)


## For a reply: the game's innermost calls.
static func frames(stack: Array[Array]) -> Array[_StackFrame]:
	var calls: Array[_StackFrame] = []
	for entry: Array in stack.filter(is_game).slice(0, MAX_REPORTED):
		calls.append(_StackFrame.new.callv(entry))
	return calls
