extends StreamPeerTCP
## Tells the game that its editor has died: a silent connection, which the system then cuts. The
## debugger link does not tell, and a missed heartbeat may just be a long import.

const POLL_MSEC := 50

var _thread := Thread.new()
var _is_closing := false


func is_cut() -> bool:
	return not _thread.is_started() and _poll_is_cut()


## Watches from a thread, so that a game in an endless loop ends too.
func end_game_when_cut() -> void:
	_thread.start(_watch)


func close() -> void:
	_is_closing = true
	if _thread.is_started():
		_thread.wait_to_finish()


func _watch() -> void:
	while not _is_closing:
		if _poll_is_cut():
			OS.kill(OS.get_process_id())
		OS.delay_msec(POLL_MSEC)


func _poll_is_cut() -> bool:
	poll()
	return get_status() in [STATUS_NONE, STATUS_ERROR]
