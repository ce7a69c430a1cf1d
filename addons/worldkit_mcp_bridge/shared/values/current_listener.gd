@tool
extends RefCounted
## Works around a crash of the editor. Its viewport keeps a pointer to a 2D audio listener that was
## made current, also once that is freed, and uses it when the next one is made current.

const _CurrentListener := preload("current_listener.gd")


## Has the viewport let go of the listener whenever that leaves the tree.
static func guard(listener: AudioListener2D) -> void:
	var release := _CurrentListener._release.bind(listener)
	if Engine.is_editor_hint() and not listener.tree_exiting.is_connected(release):
		listener.tree_exiting.connect(release)


# Outside the tree, making it current only sets the saved value.
static func _release(listener: AudioListener2D) -> void:
	if listener.is_current():
		listener.clear_current()
		listener.tree_exited.connect(listener.make_current, CONNECT_ONE_SHOT)
