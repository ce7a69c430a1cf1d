@tool
extends RefCounted
## Notices script errors in the addon's own code. GDScript only leaves the function that erred,
## so its caller would go on and report success.

const Protocol := preload("../../generated/protocol.gd")
const _Task := preload("../../editor/state/task.gd")

## The tasks that are under way → the last error that arose in each; empty for none.
var _faults: Dictionary[_Task, String] = {}
var _mutex := Mutex.new()


func hear_error(error: Dictionary) -> void:
	var file: String = error.file
	var is_own := file.begins_with("res://" + Protocol.ADDON_FOLDER)
	if is_own and error.type == Logger.ERROR_TYPE_SCRIPT:
		_mutex.lock()
		for task: _Task in _suspects():
			_faults[task] = "%s (%s:%d)" % [error.message, file.get_file(), error.line]
		_mutex.unlock()


func begin(task: _Task) -> void:
	task.awake_usec = Time.get_ticks_usec()
	_mutex.lock()
	_faults[task] = ""
	_mutex.unlock()


## The last error of the task; empty if it had none.
func end(task: _Task) -> String:
	_mutex.lock()
	var fault: String = _faults.get(task, "")
	_faults.erase(task)
	_mutex.unlock()
	return fault


# The code that runs is that of the task that woke last. Any of them may be waiting for a thread.
func _suspects() -> Array:
	if not Thread.is_main_thread():
		return _faults.keys()
	var running: _Task = null
	for task in _faults:
		if task.awake_usec > (0 if running == null else running.awake_usec):
			running = task
	return [] if running == null else [running]
