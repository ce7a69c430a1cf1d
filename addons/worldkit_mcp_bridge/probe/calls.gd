extends RefCounted
## Hands the editor's calls to their handlers, and sends the answers, all between frames. A script
## of handlers is compiled when it is first asked, so no game pays for tools that nobody uses.

const _Clock := preload("runtime/clock.gd")
const Codes := preload("../generated/codes.gd")
const _Reply := preload("../core/reply.gd")
const _Request := preload("runtime/request.gd")
const Uplink := preload("runtime/uplink.gd")
const Wire := preload("../shared/wire.gd")

var _clock: _Clock
## The instances of the scripts in generated/, by name.
var _dispatchers: Dictionary[String, RefCounted] = {}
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


func _start(id: int, handlers: String, name: String, json: Dictionary, msec: int) -> void:
	var request := _Request.new(_clock, Time.get_ticks_msec() + msec)
	_unanswered[id] = request
	if not _dispatchers.has(handlers):
		var folder := (_Request as Script).resource_path.get_base_dir().path_join("../generated")
		var script: GDScript = load(folder.path_join(handlers + ".gd"))
		_dispatchers[handlers] = script.new()
	await _dispatchers[handlers].call(name, json, request)
	if request.code.is_empty():
		request.fail(Codes.INTERNAL_ERROR, "%s gave no answer in the game. See its log." % name)


func _wake_handlers() -> void:
	_clock.between_frames.emit()
	for id: int in _unanswered.keys():
		if not _unanswered[id].code.is_empty():
			Uplink.send_after_log(Wire.ANSWER, [id, Wire.pack(_unanswered[id], _Reply)])
			_unanswered.erase(id)
