@tool
extends Node
## Another program at work, whose output is collected while the editor goes on. It is ended when its
## time is up, or when this node leaves the tree.

## Of each stream, the start and the end are kept at this length.
const KEPT_BYTES := 1 << 20
const READS_IN_A_FRAME := 64

var is_running := false
## It did not end by itself in time.
var is_overdue := false
## -1 unless it has ended by itself.
var exit_code := -1

var _pid := -1
var _until_msec: int
var _pipes: Array[FileAccess] = []
var _streams: Array[PackedByteArray] = [PackedByteArray(), PackedByteArray()]


## No shell is involved. [param variables] are set for this program alone.
func start(
	path: String, arguments: PackedStringArray, seconds: int, variables: Dictionary = {}
) -> void:
	var own := {}
	for variable: String in variables:
		if OS.has_environment(variable):
			own[variable] = OS.get_environment(variable)
		OS.set_environment(variable, str(variables[variable]))
	var started := OS.execute_with_pipe(path, arguments, false)
	for variable: String in variables:
		if own.has(variable):
			OS.set_environment(variable, str(own[variable]))
		else:
			OS.unset_environment(variable)
	if started:
		is_running = true
		_pid = started.pid
		_pipes.assign([started.stdio, started.stderr])
		_until_msec = Time.get_ticks_msec() + seconds * 1000


func output() -> String:
	return _streams[0].get_string_from_utf8().replace("\r", "")


func error_output() -> String:
	return _streams[1].get_string_from_utf8().replace("\r", "")


func stop() -> void:
	if is_running and OS.is_process_running(_pid):
		OS.kill(_pid)
	is_running = false
	_pipes.clear()


func _exit_tree() -> void:
	stop()


func _process(_delta: float) -> void:
	if not is_running:
		set_process(false)
		return
	# Asked first, so that its last words are read too.
	var has_ended := not OS.is_process_running(_pid)
	for index in _pipes.size():
		_read(index)
	if has_ended:
		exit_code = OS.get_process_exit_code(_pid)
		is_running = false
	is_overdue = is_running and Time.get_ticks_msec() > _until_msec
	if has_ended or is_overdue:
		stop()


# A program whose pipe is full stands still.
func _read(index: int) -> void:
	for _round in READS_IN_A_FRAME:
		var bytes := _pipes[index].get_buffer(1 << 16)
		if bytes.is_empty():
			break
		_streams[index].append_array(bytes)
	var stream := _streams[index]
	if stream.size() > 3 * KEPT_BYTES:
		# Cut at line ends, which never lie within a character.
		var start_end := maxi(stream.rfind(10, KEPT_BYTES), 0)
		var end_start := stream.find(10, stream.size() - KEPT_BYTES)
		_streams[index] = stream.slice(0, start_end) + stream.slice(end_start)
