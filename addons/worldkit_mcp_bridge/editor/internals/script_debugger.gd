@tool
extends RefCounted
## The editor's own end of a debugger session. Plugins get only the messages that it does not
## know, which leaves out output, errors and stacks.

const SIGNAL := &"debug_data"

var _node: Node


## [param listener] gets the name and the data of every message from the game.
func _init(session: EditorDebuggerSession, listener: Callable) -> void:
	var tab := Control.new()
	session.add_session_tab(tab)
	_node = tab
	while _node != null and not _node.has_signal(SIGNAL):
		_node = _node.get_parent()
	session.remove_session_tab(tab)
	tab.free()
	if is_available():
		_node.connect(SIGNAL, listener)


func is_available() -> bool:
	return is_instance_valid(_node)


## Unlike the session, it stays open until the editor has noticed that the game is gone.
func is_open() -> bool:
	return is_available() and _node.is_processing()
