@tool
extends RefCounted
## Decides which request starts when: one per frame, never re-entrantly, and never late.

const Catalog := preload("../../core/catalog.gd")
const Codes := preload("../../generated/codes.gd")
const _Editor := preload("../../editor/services.gd")
const Guards := preload("guards.gd")
const Limits := preload("../../generated/limits.gd")
const _Link := preload("../connection/link.gd")
const _Request := preload("../../tools/request.gd")
const RequestQueue := preload("request_queue.gd")
const Runner := preload("runner.gd")

## After this time past its deadline, a handler that still awaits something is given up.
const OVERDUE_MSEC := 100

var runner := Runner.new()

var _editor: _Editor
var _queue := RequestQueue.new()
## Started, and awaiting frames, the game or an import.
var _running: Array[_Request] = []
var _is_inside_handler := false
var _started_frame := -1


func _init(editor: _Editor) -> void:
	_editor = editor
	runner.finished.connect(_on_finished)
	editor.access.changed.connect(_on_access_changed)


func accept(link: _Link, frame: Dictionary) -> void:
	var request := _Request.new()
	request.id = frame.request_id
	request.tool = frame.tool
	request.link = link
	request.editor = _editor
	request.deadline_msec = Time.get_ticks_msec() + frame.timeout_ms
	request.args = Catalog.check_call(request.tool, frame.arguments, request)
	if request.failed:
		runner.finish(request)
		return
	request.policy = Catalog.policies[request.tool]
	var refused := _queue.push(request)
	if refused != null:
		var text := "%d requests are waiting, so this one did not run. Wait, or use godot_batch."
		refused.fail(Codes.QUEUE_FULL, text % Limits.QUEUED_REQUESTS)
		runner.finish(refused)


## An empty [param request_id] stands for all of the link's requests.
func cancel(link: _Link, request_id: String) -> void:
	for request: _Request in _queue.all() + _running:
		if request.link == link and request_id in ["", request.id]:
			request.is_cancelled = true
			if not _running.has(request):
				_refuse(request, Codes.CANCELLED, "Cancelled before it ran.")


func drop(link: _Link) -> void:
	cancel(link, "")


func close() -> void:
	for request: _Request in _running.duplicate():
		request.fail(Codes.CANCELLED, "The plugin was turned off.")
		runner.finish(request)
	runner.close()


## Saving and importing pump frames from inside whatever started them.
func is_reentered() -> bool:
	return _is_inside_handler or _editor.activity.is_in_progress_dialog()


func has_work() -> bool:
	return not (_queue.is_empty() and _running.is_empty())


func has_runnable() -> bool:
	return not _queue.is_empty() and _queue.peek(_may_start) != null


## True if a request started.
func run_next() -> bool:
	if not has_work() or _started_frame == Engine.get_process_frames():
		return false
	_expire()
	var request := _queue.peek(_may_start)
	if request == null:
		return false
	if _is_obstructed(request):
		var text := "%s, so nothing was changed. Try again when that is over."
		_refuse(request, Codes.EDITOR_BUSY, text % _editor.activity.obstacle())
		return false
	_queue.remove(request)
	_running.append(request)
	_started_frame = Engine.get_process_frames()
	_is_inside_handler = true
	@warning_ignore("missing_await")
	runner.run(request)
	_is_inside_handler = false
	return true


# A read that awaits something holds nobody up, an edit everybody, and the rest their own client.
func _may_start(request: _Request) -> bool:
	if request.policy.urgent:
		return true
	for other in _running:
		if other.is_edit() or (other.link == request.link and other.effect() != "read"):
			return false
	var waited_usec := Time.get_ticks_usec() - request.received_usec
	return not _is_obstructed(request) or waited_usec > Limits.BUSY_WAIT_MS * 1000


func _is_obstructed(request: _Request) -> bool:
	var is_write := request.is_edit() or request.effect() == "select"
	return is_write and not _editor.activity.obstacle().is_empty()


func _expire() -> void:
	for request in _queue.all():
		if request.is_expired():
			var text := "Time ran out while the call was queued, so it never ran. Send it again."
			_refuse(request, Codes.TIMEOUT, text)
	for request: _Request in _running.duplicate():
		if Time.get_ticks_msec() > request.deadline_msec + OVERDUE_MSEC:
			request.fail(Codes.TIMEOUT, "The call did not finish in time. Try again.")
			runner.finish(request)


func _refuse(queued: _Request, code: String, message: String) -> void:
	_queue.remove(queued)
	queued.fail(code, message)
	runner.finish(queued)


func _on_access_changed() -> void:
	for request in _running:
		if not Guards.check_access(request):
			request.is_cancelled = true
			# A handler that does not heed the cancellation is given up as overdue.
			request.deadline_msec = Time.get_ticks_msec()


func _on_finished(request: _Request) -> void:
	_running.erase(request)
