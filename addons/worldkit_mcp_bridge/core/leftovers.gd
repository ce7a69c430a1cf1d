@tool
extends RefCounted
## Where a journal's steps report what an undo, a redo or a rollback could not restore. It is apart
## from the journal, which would never be freed if its own steps held it.

signal reported(text: String)


## Also shows in the Output panel, since no call is listening when the person presses Ctrl+Z.
func report(text: String) -> void:
	push_warning("WorldKit: " + text)
	reported.emit(text)
