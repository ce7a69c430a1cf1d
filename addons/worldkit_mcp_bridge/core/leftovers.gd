@tool
extends RefCounted
## Where a journal's steps report what an undo, a redo or a rollback could not restore. It is apart
## from the journal, which would never be freed if its own steps held it.

signal reported(text: String)
## The object lacks the export, whose script the same undo or redo has yet to load.
signal value_waits(holder: Object, name: String, value: Variant)


## False if nobody would keep the value until then.
func hand_over(holder: Object, name: String, value: Variant) -> bool:
	value_waits.emit(holder, name, value)
	return value_waits.has_connections()


## Also shows in the Output panel, since no call is listening when the person presses Ctrl+Z.
func report(text: String) -> void:
	push_warning("WorldKit: " + text)
	reported.emit(text)
