extends RefCounted
## The game's end of the debugger link.

const Wire := preload("../../shared/wire.gd")

## The engine serves the link once in 2,048 polls, and each line of script is a poll too.
const POLLS := 1024
## The link's thread sends every 7 ms, and drops what is left when the game ends.
const LAST_WORDS_MSEC := 40


static func send(message: String, data: Array = []) -> void:
	EngineDebugger.send_message("%s:%s" % [Wire.CAPTURE, message], data)


## Sends the output and errors that the engine holds back, and takes in messages.
static func pump() -> void:
	for _poll in POLLS:
		EngineDebugger.line_poll()


## What the game has logged so far arrives before this message.
static func send_after_log(message: String, data: Array = []) -> void:
	pump()
	send(message, data)


static func say_farewell() -> void:
	send_after_log(Wire.FAREWELL)
	OS.delay_msec(LAST_WORDS_MSEC)
