extends RefCounted
## Hands the editor's calls to their handlers, and sends the answers, all between frames.

const _Clock := preload("runtime/clock.gd")
const Codes := preload("../generated/codes.gd")
const Dispatchers := preload("runtime/dispatchers.gd")
const _Reply := preload("../core/reply.gd")
const _Request := preload("runtime/request.gd")
const Uplink := preload("runtime/uplink.gd")
const Wire := preload("../shared/wire.gd")

var _clock: _Clock
var _dispatchers := Dispatchers.new()
## By the id of their call.
var _unanswered: Dictionary[int, _Request] = {}


func _init(clock: _Clock) -> void:
	_clock = clock


## Empties [param inbox], which may grow meanwhile.
func serve(inbox: Array[Array]) -> void:
	_wake_handlers()
	while not inbox.is_empty():
		var message: Array = inbox.pop_front()
		var data: Array = message[1]
		var id: int = data[0]
		if message[0] == Wire.CALL and not inbox.has([Wire.CANCEL, [id]]):
			_start.callv(data)
		elif _unanswered.has(id):
			_unanswered[id].is_cancelled = true
			_unanswered.erase(id)
		_wake_handlers()
	_clock.may_hurry = _unanswered.size() == 1 and not _clock.is_real_time


## For a read that awaits nothing, in the middle of a frame.
func serve_now(data: Array) -> void:
	_start.callv(data)
	_send_answers()


func _start(id: int, handlers: String, name: String, json: Dictionary, msec: int) -> void:
	var request := _Request.new(_clock, Time.get_ticks_msec() + msec)
	_unanswered[id] = request
	await _dispatchers.of(handlers).call(name, json, request)
	if request.code.is_empty():
		request.fail(Codes.INTERNAL_ERROR, "%s gave no answer in the game. See its log." % name)


func _wake_handlers() -> void:
	_clock.between_frames.emit()
	_send_answers()


func _send_answers() -> void:
	for id: int in _unanswered.keys():
		if not _unanswered[id].code.is_empty():
			Uplink.send_after_log(Wire.ANSWER, [id, Wire.pack(_unanswered[id], _Reply)])
			_unanswered.erase(id)
