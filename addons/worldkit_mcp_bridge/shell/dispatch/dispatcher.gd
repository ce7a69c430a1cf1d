@tool
extends RefCounted
## Decides which request starts when: one per frame, never re-entrantly, and never late.

const _Client := preload("../../editor/state/client.gd")
const Codes := preload("../../generated/codes.gd")
const _DiskGate := preload("disk_gate.gd")
const _Effect := preload("../../generated/types/enums.gd")._Effect
const _Guards := preload("guards.gd")
const _Job := preload("job.gd")
const JsonText := preload("../../core/json_text.gd")
const Limits := preload("../../generated/limits.gd")
const _Link := preload("../connection/link.gd")
const RequestQueue := preload("request_queue.gd")
const _Runner := preload("runner.gd")
const _Services := preload("../../editor/services.gd")

## After this time past its deadline, a handler that still awaits something is given up.
const OVERDUE_MSEC := 100

var runner: _Runner

var _services: _Services
var _guards: _Guards
var _disk: _DiskGate
var _queue := RequestQueue.new()
## Started, and awaiting frames, the game or an import.
var _running: Array[_Job] = []
var _is_inside_handler := false
var _started_frame := -1


func _init(services: _Services) -> void:
	_services = services
	_guards = _Guards.new(services)
	_disk = _DiskGate.new(services, _queue)
	runner = _Runner.new(services, _guards)
	runner.finished.connect(_running.erase)
	services.access.changed.connect(_on_access_changed)


func accept(link: _Link, frame: Dictionary) -> void:
	var job := _Job.new(_services.activity)
	job.id = frame.request_id
	job.link = link
	job.client = link.client
	job.progressed.connect(job.send_progress)
	job.timeout_msec = frame.timeout_ms
	job.deadline_msec = Time.get_ticks_msec() + job.timeout_msec
	var is_valid := job.take_call(str(frame.tool), frame.arguments)
	if frame.has("disk"):
		var changes: Dictionary = frame.disk
		_disk.note(job, changes)
	if not is_valid:
		runner.finish(job)
		return
	_enqueue(job)


## For the dock. The call waits its turn as any other, and [signal Runner.finished] tells its end.
func accept_from_person(tool: String, arguments: Dictionary) -> _Job:
	var job := _Job.new(_services.activity)
	job.client = _Client.person()
	job.timeout_msec = Limits.CALL_MS
	job.deadline_msec = Time.get_ticks_msec() + job.timeout_msec
	if job.take_call(tool, JsonText.parse(JsonText.stringify(arguments))):
		_enqueue(job)
	else:
		runner.finish(job)
	return job


func _enqueue(job: _Job) -> void:
	var surplus := _queue.push(job)
	if surplus != null:
		var text := "%d requests are waiting, so this one did not run. Wait, or use godot_batch."
		_refuse(surplus, Codes.QUEUE_FULL, text % Limits.QUEUED_REQUESTS)


## An empty [param request_id] stands for all of the link's requests.
func cancel(link: _Link, request_id: String) -> void:
	for job: _Job in _queue.all() + _running:
		if job.link == link and request_id in ["", job.id]:
			job.is_cancelled = true
			if not _running.has(job):
				_refuse(job, Codes.CANCELLED, "Cancelled before it ran.")


func close() -> void:
	for job: _Job in _running.duplicate():
		job.fail(Codes.CANCELLED, "The plugin was turned off.")
		runner.finish(job)
	runner.close()


## Saving and importing pump frames from inside whatever started them.
func is_reentered() -> bool:
	return _is_inside_handler or _services.activity.is_in_progress_dialog()


func has_work() -> bool:
	return not (_queue.is_empty() and _running.is_empty()) or _disk.is_closed()


## Also the person, while a call from the dock runs.
func running_clients() -> Array[_Client]:
	var clients: Array[_Client] = []
	for job in _running:
		clients.append(job.client)
	return clients


func has_runnable() -> bool:
	return _queue.peek(_may_start) != null


## True if a request started.
func run_next() -> bool:
	if not has_work() or _started_frame == Engine.get_process_frames():
		return false
	_disk.delay_waiting()
	_expire()
	var job := _queue.peek(_may_start)
	if job == null:
		return false
	if _is_obstructed(job):
		var text := "%s, so nothing was changed. Try again when that is over."
		_refuse(job, Codes.EDITOR_BUSY, text % _services.activity.obstacle())
		return false
	_started_frame = Engine.get_process_frames()
	_is_inside_handler = true
	if _disk.lets_through(job):
		_queue.remove(job)
		_running.append(job)
		@warning_ignore("missing_await")
		runner.run(job)
	_is_inside_handler = false
	return true


# A read that awaits something holds nobody up, an edit everybody, and the rest their own client.
func _may_start(job: _Job) -> bool:
	if job.policy.is_urgent:
		return true
	if _disk.holds(job):
		return false
	for other in _running:
		if other.is_edit() or (other.link == job.link and other.effect != _Effect.READ):
			return false
	var waited_usec := Time.get_ticks_usec() - job.received_usec
	return not _is_obstructed(job) or waited_usec > Limits.BUSY_WAIT_MS * 1000


func _is_obstructed(job: _Job) -> bool:
	var is_write := job.is_edit() or job.effect == _Effect.SELECT
	return is_write and not _services.activity.obstacle().is_empty()


func _expire() -> void:
	for job in _queue.all():
		if job.is_expired():
			var text := "Time ran out while the call was queued, so it never ran. Send it again."
			if _disk.holds(job):
				text = "The editor is still taking in changed files, so the call never ran. Retry."
			_refuse(job, Codes.TIMEOUT, text)
	for job: _Job in _running.duplicate():
		if Time.get_ticks_msec() > job.deadline_msec + OVERDUE_MSEC:
			job.fail(Codes.TIMEOUT, "The call did not finish in time." + job.timeout_advice)
			runner.finish(job)


func _refuse(queued: _Job, code: String, message: String) -> void:
	_queue.remove(queued)
	queued.fail(code, message)
	runner.finish(queued)


func _on_access_changed() -> void:
	for job in _running:
		if not _guards.check_access(job):
			job.is_cancelled = true
			# A handler that does not heed the cancellation is given up as overdue.
			job.deadline_msec = Time.get_ticks_msec()
