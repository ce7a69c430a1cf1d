@tool
extends RefCounted
## Waits of less than a millisecond. Windows sleeps for a whole one at least, which would be added
## to every call and every stepped frame, so there such a wait keeps the processor.

const SHORTEST_WINDOWS_SLEEP_USEC := 1000


## [param system] is for tests.
static func take(usec: int, system := OS.get_name()) -> void:
	if usec >= SHORTEST_WINDOWS_SLEEP_USEC or system != "Windows":
		OS.delay_usec(usec)
		return
	var until := Time.get_ticks_usec() + usec
	while Time.get_ticks_usec() < until:
		pass
