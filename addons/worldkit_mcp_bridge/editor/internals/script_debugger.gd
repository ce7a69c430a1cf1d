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


## Lets a halted worker thread go on, as the person would: a plugin's messages reach only the main
## one. The Debugger's list of threads and its button are known by what they are connected to.
func continue_thread(thread_id: int) -> void:
	var threads := _sender("_select_thread") as OptionButton
	var button := _sender("debug_continue") as Button
	for index in threads.item_count if threads != null and button != null else 0:
		if threads.get_item_metadata(index) == thread_id:
			threads.select(index)
			threads.item_selected.emit(index)
			button.pressed.emit()
			return


func _sender(method: String) -> Object:
	for connection: Dictionary in _node.get_incoming_connections() if is_available() else []:
		var source: Signal = connection.signal
		if str(connection.callable).ends_with("::" + method):
			return source.get_object()
	return null
