@tool
extends RefCounted
## Tells an editor that a server started from one that a person did.

const Protocol := preload("../../generated/protocol.gd")


static func is_by_server() -> bool:
	return Protocol.LAUNCH_ARGUMENT in OS.get_cmdline_user_args()
