extends RefCounted
## Tells the game that its editor has died: a silent connection, which the system then cuts. The
## debugger link does not tell, and a missed heartbeat may just be a long import.

const POLL_MSEC := 50

var _socket := StreamPeerTCP.new()
var _thread := Thread.new()
var _is_closing := false


func _init(port: int) -> void:
	_socket.connect_to_host("127.0.0.1", port)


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
	_socket.poll()
	return _socket.get_status() in [StreamPeerTCP.STATUS_NONE, StreamPeerTCP.STATUS_ERROR]
